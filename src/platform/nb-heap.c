#include "platform/nb-heap.h"

#include <malloc.h>

void nb_heap_share(void)
{
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
}
