export interface PortListener {
  onData(bytes: Uint8Array): void;
  /** The port is closed and will say nothing more. */
  onLost(reason: string): void;
}

export interface Port {
  write(bytes: Uint8Array): void;
  /** Sends what was written first. */
  close(): Promise<void>;
}

/** Something that runs the sketch: a real board or an emulated one. */
export interface Device {
  readonly description: string;
  /** Rejects with a message for the user. The listener is not called before this resolves. */
  open(listener: PortListener): Promise<Port>;
}
