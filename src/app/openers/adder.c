#include "app/openers/adder.h"

#include "app/openers/card.h"
#include "app/widgets/labels.h"
#include "app/widgets/sizes.h"
#include "book/from-line.h"
#include "book/text.h"
#include "config.h"
#include "formats/import.h"

#include <glib/gi18n.h>

typedef struct
{
  char *input;
  char *bags, *remark;
  MinoBook *book; /* of only those bags */
} Reading;

struct _MinoOpenerAdder
{
  AdwWindow parent;
  GtkEditable *name, *fumen;
  GtkLabel *status;
  GtkFlowBox *cards;

  MinoOpeners *openers;
  MinoJobQueue *jobs;
  GSimpleActionGroup *actions;
  Reading *reading; /* NULL unless the fumen is good */
  char *failure;    /* may be NULL */
};

G_DEFINE_FINAL_TYPE (MinoOpenerAdder, mino_opener_adder, ADW_TYPE_WINDOW)

static guint added_signal;

static void
reading_clear (gpointer data)
{
  Reading *reading = data;

  g_free (reading->input);
  g_free (reading->bags);
  g_free (reading->remark);
  mino_book_unref (reading->book);
}

static void
reading_unref (gpointer reading)
{
  g_rc_box_release_full (reading, reading_clear);
}

static char *
spelt_name (MinoOpenerAdder *self)
{
  return mino_book_spell (mino_openers_get_book (self->openers),
                          gtk_editable_get_text (self->name));
}

static char *
describe (MinoOpenerAdder *self, const char *name)
{
  g_autoptr (GPtrArray) known =
      mino_opener_stages (mino_openers_get_book (self->openers), g_intern_string (name));
  guint shapes = self->reading ? self->reading->book->stages->len / 2 : 0;
  GString *text = g_string_new (NULL);

  if (self->failure)
    g_string_printf (text, _ ("%s: %s"), _ ("Could not add the opener"), self->failure);
  else if (shapes == 0)
    g_string_assign (text, _ ("Its pages may place one piece each, or show a whole bag in colour, "
                              "with earlier bags in grey. Mirror images are added for you."));
  else if (known->len > 0)
    g_string_printf (
        text, ngettext ("%u shape joins those of “%s”.", "%u shapes join those of “%s”.", shapes),
        shapes, name);
  else
    g_string_printf (text, ngettext ("%u shape.", "%u shapes.", shapes), shapes);
  if (self->reading && self->reading->remark)
    g_string_append_printf (text, " %s", self->reading->remark);
  return g_string_free (text, FALSE);
}

static void
update (MinoOpenerAdder *self)
{
  g_autofree char *name = spelt_name (self);

  mino_label_take (self->status, describe (self, name));
  mino_widget_set_style (self->status, "error", self->failure != NULL);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "add")),
      *name && self->reading && !mino_job_queue_is_busy (self->jobs));
}

static void
set_failure (MinoOpenerAdder *self, const GError *error)
{
  g_free (self->failure);
  self->failure = error ? g_strdup (error->message) : NULL;
  update (self);
}

static gboolean
read_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;
  g_autoptr (MinoStudy) study = mino_import (reading->input, error);

  reading->bags = study ? mino_bags_from_line (study->current, &reading->remark, error) : NULL;

  g_autofree char *text = reading->bags ? mino_opener_text ("?", reading->bags, error) : NULL;

  return text && mino_book_read (reading->book, text, error);
}

static void
read_done (gpointer owner, gpointer data, const GError *error)
{
  MinoOpenerAdder *self = owner;
  const GPtrArray *stages = ((Reading *)data)->book->stages;
  int rows = mino_opener_cards_rows (stages);

  self->reading = error ? NULL : g_rc_box_acquire (data);
  /* Each is followed by its mirror image. */
  for (guint i = 0; i < stages->len; i += 2)
    gtk_flow_box_append (self->cards,
                         GTK_WIDGET (mino_shape_card_new (stages->pdata[i], i / 2, rows)));
  set_failure (self, error);
}

static void
fumen_changed_cb (MinoOpenerAdder *self)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, read_run, read_done, reading_unref };
  Reading reading = { g_strstrip (g_strdup (gtk_editable_get_text (self->fumen))),
                      .book = mino_book_new () };

  mino_opener_cards_remove_all (self->cards);
  g_clear_pointer (&self->reading, reading_unref);
  mino_job_queue_cancel (self->jobs);
  set_failure (self, NULL);
  if (*reading.input)
    mino_job_queue_add (self->jobs, &kind, NULL, g_rc_box_dup (sizeof reading, &reading));
  else
    reading_clear (&reading);
}

static void
added_cb (gpointer self, const MinoShelved *shelved)
{
  if (shelved->error)
    {
      set_failure (self, shelved->error);
      return;
    }
  g_signal_emit (self, added_signal, 0, shelved);
  gtk_window_destroy (self);
}

static void
add_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoOpenerAdder *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = spelt_name (self);
  g_autofree char *text = mino_opener_text (name, self->reading->bags, &error);

  set_failure (self, error);
  if (text)
    mino_shelf_add_text ((MinoShelf){ self->openers, self->jobs, added_cb }, name, text);
}

GtkWindow *
mino_opener_adder_new (GtkWindow *parent, MinoOpeners *openers)
{
  MinoOpenerAdder *self = g_object_new (MINO_TYPE_OPENER_ADDER, "transient-for", parent, NULL);

  mino_fit_to_parent (self);
  self->openers = g_object_ref (openers);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  return GTK_WINDOW (self);
}

static void
mino_opener_adder_dispose (GObject *object)
{
  MinoOpenerAdder *self = MINO_OPENER_ADDER (object);

  if (self->jobs)
    g_signal_handlers_disconnect_by_data (self->jobs, self);
  g_clear_pointer (&self->jobs, mino_job_queue_close);
  G_OBJECT_CLASS (mino_opener_adder_parent_class)->dispose (object);
  g_clear_object (&self->openers);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->reading, reading_unref);
  g_clear_pointer (&self->failure, g_free);
}

static void
mino_opener_adder_class_init (MinoOpenerAdderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_opener_adder_dispose;
  added_signal = g_signal_new ("added", MINO_TYPE_OPENER_ADDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "opener-adder.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerAdder, name);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerAdder, fumen);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerAdder, status);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerAdder, cards);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, fumen_changed_cb);
}

static void
mino_opener_adder_init (MinoOpenerAdder *self)
{
  static const GActionEntry actions[] = { { "add", add_action } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->jobs = mino_job_queue_new (self);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "adder", G_ACTION_GROUP (self->actions));
  g_signal_connect_swapped (self->jobs, "notify::busy", G_CALLBACK (update), self);
}
