"""HTTP, WebSocket and Socket.IO, with their limits. It knows nothing of games or classes."""
