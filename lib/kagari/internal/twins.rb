# frozen_string_literal: true

module Kagari
  module Internal
    # DXRuby's older spellings: draw_font is also drawFont. Overriding one leaves the other alone.
    module Twins
      WITHOUT_TWIN = %i[
        full_screen? full_screen= real_fps before_call after_call delayed_dispose auto_fitting
        perlin_noise octave_perlin_noise custom_perlin_noise perlin_seed requested_close? set_cursor
        pad_num pad_axis pad_lstick pad_rstick pad_pov pad_lx pad_ly pad_rx pad_ry pad_pov_x pad_pov_y
      ].freeze

      def self.define_all
        (DXRuby.constants - [:Sprite]).map { |name| DXRuby.const_get(name) }.grep(Module).each do |owner|
          define(owner)
          define(owner.singleton_class)
        end
      end

      def self.define(owner)
        (owner.public_instance_methods(false).grep(/_/) - WITHOUT_TWIN).each do |name|
          owner.alias_method(twin_of(name), name)
        end
      end

      def self.twin_of(name)
        name == :change_hls ? 'changeHLS' : name.to_s.gsub(/_[a-z]/) { |start| start.delete('_').upcase }
      end
    end

    Twins.define_all
  end
end
