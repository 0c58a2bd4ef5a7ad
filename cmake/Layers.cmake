# The modules, lowest first.
set(KAGARI_LAYERS core image hlsl render collision audio text levels particles chains platform scene editor)

# What each module may include and link. CheckLayers.cmake fails the build on any other include.
set(KAGARI_BELOW_core "")
set(KAGARI_BELOW_image core)
set(KAGARI_BELOW_hlsl core)
set(KAGARI_BELOW_render core image hlsl)
set(KAGARI_BELOW_collision core)
set(KAGARI_BELOW_audio core)
set(KAGARI_BELOW_text core image hlsl render)
set(KAGARI_BELOW_levels core image hlsl render collision)
set(KAGARI_BELOW_particles core image hlsl render collision levels)
set(KAGARI_BELOW_chains core image hlsl render collision levels particles)
set(KAGARI_BELOW_platform core image hlsl render)
set(KAGARI_BELOW_scene core image hlsl render collision audio text levels particles chains platform)
set(KAGARI_BELOW_editor core image hlsl render collision text levels particles chains platform)
