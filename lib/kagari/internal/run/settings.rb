# frozen_string_literal: true

module Kagari
  module Internal
    module Run
      # Carries the command's flags into the game's process, as one environment variable.
      module Settings
        VARIABLE = 'KAGARI_RUN_SETTINGS'

        def self.encode(settings)
          [settings.flatten.map { |word| word.to_s.b }.join("\0")].pack('m0')
        end

        # Returns the settings as text, and hides them from any process that the game starts.
        def self.take
          words = ENV.delete(VARIABLE).to_s.unpack1('m0').to_s.split("\0", -1)
          words.each { |word| word.force_encoding(Encoding::UTF_8) }
          words.each_slice(2).to_h { |name, value| [name.to_s.to_sym, value.to_s] }
        end
      end
    end
  end
end
