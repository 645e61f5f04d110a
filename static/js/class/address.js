import { storage } from "../ui/storage.js";

/** The join screen's choice among this computer's addresses. All later links use it too. */
export function bindAddressChoice() {
  const choice = document.querySelector("#address");
  if (!(choice instanceof HTMLSelectElement)) return;
  choice.addEventListener("change", () => {
    storage.set("address", choice.value);
    location.reload();
  });
}
