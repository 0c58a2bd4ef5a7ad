# frozen_string_literal: true

module Kagari
  class TileMap
    # What a level's author has noted. The keys are Symbols, and a String finds them too.
    class Properties < Hash
      def default(key = nil) = key.is_a?(String) ? self[key.to_sym] : nil
      def fetch(key, *otherwise) = key.is_a?(String) && key?(key) ? self[key] : super
      def key?(key) = super(key.is_a?(String) ? key.to_sym : key)
    end
  end
end
