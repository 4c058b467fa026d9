// Keeps in step with the host: answers its marks, and notices when it is gone.
#pragma once

#include "util.h"

void host_reset(void);
void host_poll(uint8_t elapsed_ms);
void host_heard(void);
void host_command(uint8_t command);

// Answers with a digest of all that the host has set, so that it can tell if a byte was lost.
// ARCADE_MARK_DRAWN is answered once the LCD has caught up.
void host_mark(uint8_t kind, uint8_t token);
void host_report_restart(void);
