/* Tells the player, once, that games cannot be saved and why, or where a damaged file was put. */
#pragma once

#include "gui/widgets/nb-notice-bar.h"
#include "store/nb-store.h"

void nb_store_news_install(NbNoticeBar *bar, NbStore *store);
