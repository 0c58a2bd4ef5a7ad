# frozen_string_literal: true

# A Sprite's +tint+ and +smooth+. They come from a module, so that a game's own methods of those names win.
DXRuby::Sprite.include(Kagari.const_get(:Internal)::SpriteExtras)
