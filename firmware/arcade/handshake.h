// Tells a Firmata client what this board is.
#pragma once

void handshake_send_version(void);
void handshake_send_firmware(void);
void handshake_send_capabilities(void);
void handshake_send_analog_mapping(void);

// The version and the firmware, unasked: clients wait for them after opening the port.
void handshake_announce(void);
