/* Precompiled: reading these headers is most of the time that a file of the window takes. */
#include <adwaita.h>
