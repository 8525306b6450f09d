#include "app/shell/picture-dialog.h"

#include "app/jobs/queue.h"
#include "app/shell/picture-cells.h"
#include "app/shell/picture-pieces.h"
#include "app/shell/picture-view.h"
#include "app/widgets/split.h"
#include "app/widgets/wrap-box.h"
#include "config.h"

enum
{
  WIDTH = 1000,
  HEIGHT = 720
};

struct _MinoPictureDialog
{
  AdwWindow parent;
  GtkStack *stack;
  MinoSplit *split;
  GtkWidget *next_board;
  MinoPictureView *view;
  MinoPictureCells *cells;
  MinoPicturePieces *pieces;

  MinoImage *image;
  MinoFrames frames;
  int board;          /* which of the frames */
  MinoJobQueue *jobs; /* NULL once it is disposed */
  gboolean is_reading;
  gboolean is_current; /* what is on show was read under the grid as it is */
};

G_DEFINE_FINAL_TYPE (MinoPictureDialog, mino_picture_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

typedef struct
{
  MinoImage *image;
  MinoFrame found;
  MinoSighting sighting;
} Reading;

static gboolean
fill_position (MinoPictureDialog *self, MinoPosition *position)
{
  mino_position_init (position, NULL);
  position->board = mino_picture_cells_sighting (self->cells)->board;
  return self->is_current && mino_picture_pieces_fill (self->pieces, position);
}

static void
changed_cb (MinoPictureDialog *self)
{
  MinoPosition position;

  mino_picture_view_set_marks (self->view, mino_picture_cells_sighting (self->cells),
                               mino_picture_cells_selected (self->cells));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "picture.use", fill_position (self, &position));
}

static gboolean
read_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;
  MinoFrame frame = reading->sighting.frame;

  frame.is_doubtful = mino_frames_share_cells (frame, reading->found)
                          ? reading->found.is_doubtful
                          : !mino_frame_follows_lines (reading->image, frame);
  reading->sighting = mino_read_frame (reading->image, frame);
  return TRUE;
}

static void read_again (MinoPictureDialog *self);

/* A drag asks for readings faster than they come. Each is shown, and followed by the newest. */
static void
read_done (gpointer owner, gpointer data, const GError *error)
{
  MinoPictureDialog *self = owner;
  const MinoSighting *sighting = &((Reading *)data)->sighting;
  MinoBox read = sighting->frame.box, now = mino_picture_view_frame (self->view).box;

  self->is_reading = FALSE;
  self->is_current = read.left == now.left && read.top == now.top && read.right == now.right &&
                     read.bottom == now.bottom;
  mino_picture_cells_show (self->cells, sighting);
  mino_picture_pieces_show (self->pieces, sighting);
  if (!self->is_current)
    read_again (self);
}

static void
reading_free (gpointer data)
{
  mino_image_unref (((Reading *)data)->image);
  g_free (data);
}

static void
read_again (MinoPictureDialog *self)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, read_run, read_done, reading_free };

  self->is_current = FALSE;
  changed_cb (self);
  if (self->is_reading)
    return;

  Reading reading = { mino_image_ref (self->image),
                      self->frames.at[self->board],
                      { mino_picture_view_frame (self->view) } };

  self->is_reading = TRUE;
  mino_job_queue_add (self->jobs, &kind, NULL, g_memdup2 (&reading, sizeof reading));
}

static void
picked_cb (MinoPictureDialog *self, int x, int y)
{
  mino_split_show_side (self->split, TRUE);
  mino_picture_cells_select (self->cells, x, y);
}

static void
use_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoPosition position;

  fill_position (MINO_PICTURE_DIALOG (widget), &position);
  g_signal_emit (widget, chosen_signal, 0, &position);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
reset_grid_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoPictureDialog *self = MINO_PICTURE_DIALOG (widget);

  gtk_stack_set_visible_child_name (self->stack, "reading");
  mino_picture_view_set_frame (self->view, self->frames.at[self->board]);
  gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
  read_again (self);
}

static void
next_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoPictureDialog *self = MINO_PICTURE_DIALOG (widget);

  self->board = (self->board + 1) % self->frames.count;
  mino_picture_pieces_forget_edits (self->pieces);
  reset_grid_action (widget, name, parameter);
}

static void
mino_picture_dialog_dispose (GObject *object)
{
  MinoPictureDialog *self = MINO_PICTURE_DIALOG (object);

  g_clear_pointer (&self->jobs, mino_job_queue_close);
  g_clear_pointer (&self->image, mino_image_unref);
  G_OBJECT_CLASS (mino_picture_dialog_parent_class)->dispose (object);
}

static void
mino_picture_dialog_class_init (MinoPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_picture_dialog_dispose;
  chosen_signal = g_signal_new ("chosen", MINO_TYPE_PICTURE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "picture.use", NULL, use_action);
  gtk_widget_class_install_action (widget_class, "picture.reset-grid", NULL, reset_grid_action);
  gtk_widget_class_install_action (widget_class, "picture.next-board", NULL, next_board_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (MINO_TYPE_PICTURE_CELLS);
  g_type_ensure (MINO_TYPE_PICTURE_PIECES);
  g_type_ensure (MINO_TYPE_PICTURE_VIEW);
  g_type_ensure (MINO_TYPE_SPLIT);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "picture-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPictureDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MinoPictureDialog, split);
  gtk_widget_class_bind_template_child (widget_class, MinoPictureDialog, next_board);
  gtk_widget_class_bind_template_child (widget_class, MinoPictureDialog, view);
  gtk_widget_class_bind_template_child (widget_class, MinoPictureDialog, cells);
  gtk_widget_class_bind_template_child (widget_class, MinoPictureDialog, pieces);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
}

static void
mino_picture_dialog_init (MinoPictureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "picture.use", FALSE);
  self->jobs = mino_job_queue_new (self);
}

/* A whole well in the middle, for the user to move. */
static MinoFrame
middle_frame (GdkPixbuf *picture)
{
  double x = gdk_pixbuf_get_width (picture) / 2.0, y = gdk_pixbuf_get_height (picture) / 2.0;
  double half = 0.8 * MIN (x, y / 2);

  return (
      MinoFrame){ { x - half, y - 2 * half, x + half, y + 2 * half }, MINO_VISIBLE_HEIGHT, TRUE };
}

GtkWindow *
mino_picture_dialog_new (GtkWindow *parent, GdkPixbuf *picture, MinoImage *image,
                         const MinoFrames *frames)
{
  MinoPictureDialog *self = g_object_new (MINO_TYPE_PICTURE_DIALOG, "transient-for", parent, NULL);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)), WIDTH),
                               MIN (gtk_widget_get_height (GTK_WIDGET (parent)), HEIGHT));
  self->image = mino_image_ref (image);
  self->frames = frames->count > 0 ? *frames : (MinoFrames){ 1, { middle_frame (picture) } };
  mino_picture_view_set_picture (self->view, picture);
  gtk_widget_set_visible (self->next_board, frames->count > 1);
  if (frames->count > 0)
    reset_grid_action (GTK_WIDGET (self), NULL, NULL);
  return GTK_WINDOW (self);
}
