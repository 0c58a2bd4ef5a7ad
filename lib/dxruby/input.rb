# frozen_string_literal: true

require_relative '../kagari/internal/frame'

module Kagari
  module Internal
    # The part of DXRuby::Input that runs Ruby code. Its other methods are native.
    class << DXRuby::Input
      def update
        Frame.start
        Platform.take_close_request
      end
    end
  end
end
