/* Each line marked BREACH must be reported by check.sh. */
#include "core/nb-game-private.h"   /* BREACH the inside of a game */
#include "gui/dialogs/nb-dialog.h"  /* BREACH out of the widgets */
#include "gui/nb-window.h"          /* BREACH the window */
#include "gui/widgets/nb-template.h"
