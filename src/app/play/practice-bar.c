#include "app/play/practice-bar.h"

#include "config.h"

struct _MinoPracticeBar
{
  AdwBin parent;
  GtkWidget *row, *undo, *redo, *pieces;
  GtkEditable *hold, *queue;

  gboolean typed; /* the entries hold something that the game has not been given */
};

G_DEFINE_FINAL_TYPE (MinoPracticeBar, mino_practice_bar, ADW_TYPE_BIN)

static void
changed_cb (MinoPracticeBar *self)
{
  self->typed = mino_practice_bar_is_editing (self);
}

/* Only pieces get in, and as capitals. */
static void
insert_text_cb (GtkEditable *entry, const char *text, int length, int *position)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int i = 0; (length < 0 || i < length) && text[i]; i++)
    if (mino_piece_from_letter (text[i]) != MINO_NONE)
      g_string_append_c (letters, g_ascii_toupper (text[i]));
  if (g_str_equal (letters->str, text))
    return;
  g_signal_stop_emission_by_name (entry, "insert-text");
  if (letters->len > 0)
    gtk_editable_insert_text (entry, letters->str, -1, position);
  else
    gtk_widget_error_bell (GTK_WIDGET (entry));
}

static void
activate_cb (MinoPracticeBar *self)
{
  gboolean typed = self->typed;

  self->typed = FALSE;
  if (typed)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.set-pieces", "(ss)",
                                gtk_editable_get_text (self->hold),
                                gtk_editable_get_text (self->queue));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "play.continue", NULL);
}

static void
show_text (GtkEditable *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

/* The game holds one piece beyond its preview, which stays unseen unless it has been typed. */
static void
show_pieces (MinoPracticeBar *self, const MinoGame *game)
{
  const MinoPosition *position = &game->position;
  uint8_t pieces[MINO_MAX_QUEUE + 1];
  char letters[MINO_MAX_QUEUE + 2] = "";
  int count = mino_position_pieces (position, pieces) -
              (position->queue_length == game->options.preview + 1 && !game->stacked);

  for (int i = 0; i < count; i++)
    letters[i] = mino_piece_letter (pieces[i]);
  show_text (self->queue, letters);
  show_text (self->hold,
             (char[]){ position->hold ? mino_piece_letter (position->hold) : '\0', '\0' });
}

void
mino_practice_bar_follow (MinoPracticeBar *self, const MinoRound *round, gboolean settled)
{
  gboolean is_free = round->setup.mode == MINO_MODE_FREE, open = !settled && !round->paused;

  gtk_widget_set_visible (GTK_WIDGET (self), round->takebacks != NULL);
  if (!round->takebacks)
    return;
  gtk_widget_set_sensitive (self->undo, open && mino_takebacks_can_undo (round->takebacks));
  gtk_widget_set_sensitive (self->redo, open && mino_takebacks_can_redo (round->takebacks));
  gtk_widget_set_visible (self->pieces, is_free);
  gtk_widget_set_sensitive (self->pieces, round->phase != MINO_ROUND_OVER);
  gtk_widget_set_halign (self->row, is_free ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  if (!is_free || mino_practice_bar_is_editing (self))
    return;
  if (self->typed)
    activate_cb (self);
  show_pieces (self, &round->sides[0].seat.game);
}

void
mino_practice_bar_edit (MinoPracticeBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->queue));
}

gboolean
mino_practice_bar_is_editing (MinoPracticeBar *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return focus && gtk_widget_is_ancestor (focus, self->pieces);
}

/* Escape then goes on to resume the game. */
static gboolean
key_pressed_cb (MinoPracticeBar *self, guint keyval)
{
  self->typed &= keyval != GDK_KEY_Escape;
  return GDK_EVENT_PROPAGATE;
}

static void
mino_practice_bar_class_init (MinoPracticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "practice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPracticeBar, row);
  gtk_widget_class_bind_template_child (widget_class, MinoPracticeBar, undo);
  gtk_widget_class_bind_template_child (widget_class, MinoPracticeBar, redo);
  gtk_widget_class_bind_template_child (widget_class, MinoPracticeBar, pieces);
  gtk_widget_class_bind_template_child (widget_class, MinoPracticeBar, hold);
  gtk_widget_class_bind_template_child (widget_class, MinoPracticeBar, queue);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
mino_practice_bar_init (MinoPracticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_editable_get_delegate (self->hold), "insert-text",
                    G_CALLBACK (insert_text_cb), NULL);
  g_signal_connect (gtk_editable_get_delegate (self->queue), "insert-text",
                    G_CALLBACK (insert_text_cb), NULL);
}
