import { Connection } from "../../../static/js/net/connection.js";

/** Stands where Socket.IO's socket would, under a real Connection. The test plays the server. */
export class Wire {
  connection = new Connection(() => this);
  /** Whether the socket is connected or trying to be. */
  active = true;
  connected = false;
  sent = [];
  #handlers = [];

  on(event, handle) {
    this.#handlers.push({ event, handle });
    return this;
  }

  emit(event, payload, answer) {
    this.sent.push({ event, payload, answer });
  }

  tell(event, data) {
    for (const each of this.#handlers) if (each.event === event) each.handle(data);
  }

  connect() {
    this.active = this.connected = true;
    this.tell("connect");
  }

  disconnect() {
    this.active = this.connected = false;
    this.tell("disconnect");
  }
}
