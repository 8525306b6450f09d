#include "app/widgets/piece-pad.h"

#include "app/widgets/labels.h"
#include "rules/motion.h"

#include <glib/gi18n.h>

static const struct
{
  MinoInput input;
  const char *title, *icon;
} BUTTONS[] = {
  { MINO_INPUT_HOLD, N_ ("Hold"), "media-playlist-repeat-symbolic" },
  { MINO_INPUT_LEFT, N_ ("Move Left"), "go-previous-symbolic" },
  { MINO_INPUT_FAR_DOWN, N_ ("Soft Drop"), "go-down-symbolic" },
  { MINO_INPUT_RIGHT, N_ ("Move Right"), "go-next-symbolic" },
  { MINO_INPUT_CCW, N_ ("Turn Left"), "object-rotate-left-symbolic" },
  { MINO_INPUT_CW, N_ ("Turn Right"), "object-rotate-right-symbolic" },
  { MINO_INPUT_180, N_ ("Turn 180°"), NULL },
  { MINO_INPUT_HARD_DROP, N_ ("Hard Drop"), "go-bottom-symbolic" },
};

GtkWidget *
mino_piece_pad_new (const char *action, const char *inputs)
{
  GtkWidget *pad = g_object_new (GTK_TYPE_BOX, "name", "piece-pad", "homogeneous", TRUE, "spacing",
                                 2, "css-classes", (const char *[]){ "piece-pad", NULL }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (BUTTONS); i++)
    {
      if (inputs && !strchr (inputs, BUTTONS[i].input))
        continue;

      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "tooltip-text", _ (BUTTONS[i].title),
                                        "focus-on-click", FALSE, "action-target",
                                        g_variant_new_string ((char[]){ BUTTONS[i].input, '\0' }),
                                        "action-name", action, NULL);

      if (BUTTONS[i].icon)
        gtk_button_set_icon_name (GTK_BUTTON (button), BUTTONS[i].icon);
      else
        gtk_button_set_label (GTK_BUTTON (button), "180");
      mino_accessible_take_label (button, g_strdup (_ (BUTTONS[i].title)));
      mino_widget_set_style (button, "suggested-action", BUTTONS[i].input == MINO_INPUT_HARD_DROP);
      gtk_box_append (GTK_BOX (pad), button);
    }
  return pad;
}
