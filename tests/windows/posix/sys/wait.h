#include "../stand-ins.h"
