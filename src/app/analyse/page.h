/* The Analyse page: set up a position, and see what the engine makes of it. */
#pragma once

#include "app/analyse/state.h"
#include "app/jobs/queue.h"

#include <adwaita.h>

#define MINO_TYPE_ANALYSE_PAGE (mino_analyse_page_get_type ())
G_DECLARE_FINAL_TYPE (MinoAnalysePage, mino_analyse_page, MINO, ANALYSE_PAGE, AdwBin)

MinoAnalysePage *mino_analyse_page_new (MinoDocument *document, MinoOpeners *openers);
/* Stops its engine and its jobs, before it goes. */
void mino_analyse_page_close (MinoAnalysePage *self);
/* The `analyse` group, which its buttons expect on the window. */
GActionGroup *mino_analyse_page_actions (MinoAnalysePage *self);
/* Those that a job bar should show. */
MinoJobQueue *mino_analyse_page_jobs (MinoAnalysePage *self);
MinoAnalyseState *mino_analyse_page_state (MinoAnalysePage *self);
void mino_analyse_page_focus (MinoAnalysePage *self);
