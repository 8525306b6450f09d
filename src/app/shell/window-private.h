/* What the window's files share. */
#pragma once

#include "app/shell/window.h"
#include "app/widgets/breakpoint.h"

enum
{
  MINO_PAGES = 4
};

struct _MinoWindow
{
  AdwApplicationWindow parent;
  MinoBreakpoint *width;
  GtkWidget *header, *tab_bar, *narrow_title, *restore, *restore_over_game;
  AdwViewSwitcherBar *switcher_bar;
  GtkLabel *title;
  GtkWidget *history_buttons, *study_buttons;
  AdwViewStack *pages; /* only names the page, for the switcher: `content` shows it */
  GtkStack *content;
  MinoTabs *tabs;
  MinoLibraryPage *library;
  MinoPlayPage *play;
  AdwToastOverlay *toasts;
  MinoJobBar *jobs;
  GtkMenuButton *menu_button;
  GMenu *recent_menu, *narrow_section;
  GMenuModel *narrow_menu; /* what a narrow header bar has no room for */

  GSettings *settings;
  GtkEventController *page_shortcuts[MINO_PAGES];
  MinoOpeners *openers;
  GtkWindow *browser; /* weak; NULL until it is first asked for */
  MinoLibrarian *librarian;
  MinoIntake *intake;            /* NULL once it is closed */
  MinoDocumentView *view;        /* weak: the current tab's */
  MinoDocumentView *played_from; /* weak: where the Play page's game goes back to */
  GBindingGroup *view_bindings;
  GSignalGroup *document_signals;
};

/* Takes the contents. */
void mino_window_show_study (MinoWindow *self, MinoContents *contents);

void mino_window_show_bars (MinoWindow *self);
void mino_window_fit_bars (MinoWindow *self);

void mino_add_training_actions (GActionMap *map, MinoWindow *self);
