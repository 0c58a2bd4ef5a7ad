# frozen_string_literal: true

module Kagari
  module Internal
    # What tells one game's saves from another's. A whole class may call their games "my_game", so the name
    # comes with a mark of its maker.
    class Identity
      class << self
        # That of the packed game which this process is. Nil for a game that is not packed.
        attr_accessor :packed
      end

      attr_reader :name, :mark

      def initialize(name, mark)
        @name = name
        @mark = mark
      end

      def to_s = "#{name}-#{mark}"

      # The player's own folder for this game. Nil for an account that has no home.
      def folder
        base = RUBY_PLATFORM.match?(/mingw|mswin/) ? variable('APPDATA') : data_home
        File.join(base, 'kagari', to_s) if base
      end

      private

      def data_home = variable('XDG_DATA_HOME') || variable('HOME')&.then { "#{_1}/.local/share" }

      def variable(name)
        path = ENV.fetch(name, '').dup.force_encoding(Encoding::UTF_8)
        File.absolute_path(path) if File.absolute_path?(path)
      end
    end
  end
end
