"""A server that believes in made-up network adapters. Nothing is ever sent to their addresses."""

from tests.support.server import hanoi_after

WINDOWS_LAPTOP = {
    "Software Loopback Interface 1": "127.0.0.1",
    "Realtek PCIe GbE Family Controller": "169.254.7.7",
    "VMware Virtual Ethernet Adapter for VMnet8": "198.51.100.1",
    "VirtualBox Host-Only Ethernet Adapter": "198.51.100.2",
    "TAP-Windows Adapter V9": "198.51.100.3",
    "WireGuard Tunnel": "198.51.100.4",
    "Hyper-V Virtual Ethernet Adapter": "198.51.100.5",
    "docker0": "198.51.100.6",
    "utun3": "198.51.100.7",
    "Intel(R) Wi-Fi 6 AX201 160MHz": "192.0.2.10",
    "en0": "192.0.2.11",
}


def with_adapters(adapters):
    return hanoi_after(
        "import ifaddr; ifaddr.get_adapters = lambda: ["
        "ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])"
        f"for name, ip in {adapters!r}.items()]"
    )
