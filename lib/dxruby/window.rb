# frozen_string_literal: true

require_relative '../kagari/internal/frame'

module Kagari
  module Internal
    # The loop of DXRuby::Window, whose other methods are native.
    class << DXRuby::Window
      def loop(close_cancel = false, &) # rubocop:disable Style/OptionalBooleanParameter
        raise LocalJumpError, 'no block given (yield)' unless block_given?

        Frame.repeat(close_cancel, &)
        nil
      end

      def sync = Platform.wait

      def update
        Frame.finish(wait: false)
        nil
      end

      def before_call = Frame::BEFORE_CALL
      def after_call = Frame::AFTER_CALL
    end
  end
end
