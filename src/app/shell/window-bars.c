/* The header, the tab bar and the switcher, by the window's width and its page. */
#include "app/shell/window-private.h"

/* A game has the full screen to itself. */
void
mino_window_show_bars (MinoWindow *self)
{
  gboolean narrow = mino_breakpoint_is_narrow (self->width);
  gboolean full = gtk_window_is_fullscreen (GTK_WINDOW (self));
  GtkWidget *content = gtk_stack_get_visible_child (self->content);
  gboolean bare = full && content == GTK_WIDGET (self->play);

  gtk_widget_set_visible (self->header, !bare);
  gtk_widget_set_visible (self->tab_bar, !bare);
  gtk_widget_set_visible (self->restore, full);
  gtk_widget_set_visible (self->restore_over_game, bare);
  gtk_widget_set_visible (self->narrow_title, narrow && content == GTK_WIDGET (self->tabs));
  gtk_widget_set_visible (GTK_WIDGET (self->switcher_bar), narrow && !full);
}

/* Of the window's buttons, only the one that closes it, on the user's side. */
static const char *
narrow_decorations (void)
{
  g_autofree char *layout = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-decoration-layout", &layout, NULL);

  const char *close = strstr (layout, "close");

  return !close ? ":" : strchr (close, ':') ? "close:" : ":close";
}

void
mino_window_fit_bars (MinoWindow *self)
{
  gboolean narrow = mino_breakpoint_is_narrow (self->width);

  adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (self->header),
                                        narrow ? narrow_decorations () : NULL);
  g_menu_remove_all (self->narrow_section);
  if (narrow)
    g_menu_append_section (self->narrow_section, NULL, self->narrow_menu);
  else
    /* A popover keeps the page of a submenu that was removed, and cannot add it again. */
    gtk_menu_button_set_menu_model (self->menu_button,
                                    gtk_menu_button_get_menu_model (self->menu_button));
  mino_window_show_bars (self);
}
