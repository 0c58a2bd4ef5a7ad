# frozen_string_literal: true

module Kagari
  class Chain
    # A weight on a rope. It is a point, so emitters and other chains can ride it.
    class Load
      def position = Vec.at(self)
      def to_a = [x, y]
      def vanished? = !held?
      def inspect = "#<#{self.class} of mass #{mass}, #{held? ? "#{along.round(2)} px along" : 'let go'}>"

      # A load is a part of its rope, with nothing of its own to copy.
      def dup = self
      def clone(**_options) = self
    end
  end
end
