/* A room under any requests and commands: see stir.h. */
#include "room/stir.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    stir_room(data, size);
    return 0;
}
