# frozen_string_literal: true

module DXRuby
  # The rest of Font is native.
  class Font
    # The default is made on first use, since finding the machine's fonts takes time.
    def self.default
      return Font.default unless equal?(Font)

      @default ||= new(24)
    end

    def self.default=(font)
      equal?(Font) ? @default = font : Font.default = font
    end
  end
end
