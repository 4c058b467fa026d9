// Hands each message from the host to the module that it is meant for.
#pragma once

void commands_poll(void);

// Puts every module in its state at boot.
void commands_reset(void);
