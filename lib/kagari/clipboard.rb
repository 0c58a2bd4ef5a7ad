# frozen_string_literal: true

module Kagari
  # The system's clipboard. A headless run or a replay has one of its own.
  module Clipboard
    def self.text = Internal::Typing.clipboard.scrub

    def self.text=(text)
      Internal::Typing.clipboard = text
    end
  end
end
