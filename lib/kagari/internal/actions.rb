# frozen_string_literal: true

require_relative 'expect'

module Kagari
  module Internal
    # DXRuby numbers keys, mouse buttons and pad buttons alike, so a number always comes with its device.
    module Actions
      KEYWORDS = { keys: :keyboard, mouse: :mouse, pad: :pad }.freeze

      class << self
        # [device, code, pad] for each button in a Hash of KEYWORDS.
        def buttons_in(given, pad_number, owner)
          Keywords.check(given, KEYWORDS.keys, owner).flat_map do |keyword, codes|
            (codes.is_a?(Array) ? codes : [codes].compact).map do |code|
              Expect.kind(code, Integer, keyword, 'a constant such as K_SPACE, or an Array of them')
              [KEYWORDS.fetch(keyword), code, pad_number]
            end
          end
        end

        def device(on) = Keywords.choose(on, KEYWORDS.values, 'device')

        def refuse(action) = Keywords.choose(action, names, 'action')
      end
    end
  end
end
