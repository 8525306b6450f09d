#include "app/library/views.h"

#include "app/widgets/wrap-box.h"
#include "config.h"
#include "words/library.h"

#include <glib/gi18n.h>

struct _MinoLibraryStatus
{
  AdwBin parent;
  GtkWidget *reviewing;
  GtkLabel *progress_label, *failures;
  GtkProgressBar *progress;
  GtkMenuButton *bad_files;
};

G_DEFINE_FINAL_TYPE (MinoLibraryStatus, mino_library_status, ADW_TYPE_BIN)

static void
show_bad_files (MinoLibraryStatus *self, const GArray *files)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autofree char *label = g_strdup_printf (
      ngettext ("%u file could not be read", "%u files could not be read", files->len), files->len);

  for (guint i = 0; i < files->len; i++)
    {
      const MinoBadFile *file = &g_array_index (files, MinoBadFile, i);
      g_autofree char *entry =
          g_markup_printf_escaped ("%s<b>%s</b>\n%s", i > 0 ? "\n\n" : "", file->path, file->cause);

      g_string_append (markup, entry);
    }
  if (!g_str_equal (markup->str, gtk_label_get_label (self->failures)))
    {
      gtk_label_set_markup (self->failures, markup->str);
      gtk_menu_button_set_label (self->bad_files, label);
    }
  if (files->len == 0)
    gtk_menu_button_popdown (self->bad_files);
  gtk_widget_set_visible (GTK_WIDGET (self->bad_files), files->len > 0);
}

void
mino_library_status_show (MinoLibraryStatus *self, const MinoOverview *overview)
{
  MinoReviewProgress progress = overview->progress;
  gboolean is_reviewing = progress.checked < progress.all;

  mino_label_take_or_hide (self->progress_label, mino_describe_review_progress (progress));
  gtk_progress_bar_set_fraction (
      self->progress, (progress.graded < progress.all ? progress.graded : progress.checked) /
                          (double)MAX (progress.all, 1));
  gtk_widget_set_visible (self->reviewing, is_reviewing);
  show_bad_files (self, overview->bad_files);
  gtk_widget_set_visible (GTK_WIDGET (self), is_reviewing || overview->bad_files->len > 0);
}

static void
mino_library_status_class_init (MinoLibraryStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "library-status.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryStatus, reviewing);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryStatus, progress_label);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryStatus, failures);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryStatus, progress);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryStatus, bad_files);
}

static void
mino_library_status_init (MinoLibraryStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
