# frozen_string_literal: true

module Kagari
  module Internal
    module Edit
      # What both editors take from the user's system.
      module Setup
        def self.expect_editor
          return if Internal.const_defined?(:Editor, false)

          abort 'kagari: this Kagari was built without its editor; install Dear ImGui ' \
                '(libimgui-dev on Debian), and then install Kagari again'
        end

        def self.japanese?
          locale = ENV.values_at('LC_ALL', 'LC_MESSAGES', 'LANG').compact.find { !_1.empty? }
          locale ? locale.start_with?('ja') : Encoding.locale_charmap == 'CP932'
        end

        # Empty where nobody is at work, and so there is nothing to keep.
        def self.drafts_folder
          return '' if Platform.headless?

          state = ENV.values_at('XDG_STATE_HOME', 'LOCALAPPDATA').compact.find { !_1.empty? }
          File.join(state || File.join(Dir.home, '.local/state'), 'kagari/drafts')
        end
      end
    end
  end
end
