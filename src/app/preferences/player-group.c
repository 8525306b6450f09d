#include "app/preferences/player-group.h"

#include "config.h"

struct _MinoPlayerGroup
{
  AdwPreferencesGroup parent;
};

G_DEFINE_FINAL_TYPE (MinoPlayerGroup, mino_player_group, ADW_TYPE_PREFERENCES_GROUP)

static void
mino_player_group_class_init (MinoPlayerGroupClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), UI_PATH "player-group.ui");
}

static void
mino_player_group_init (MinoPlayerGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
