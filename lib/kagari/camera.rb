# frozen_string_literal: true

require_relative 'internal/expect'

module Kagari
  # Chooses what part of the world is on screen. Every Scene has one.
  class Camera
    ZOOMS = 0.01..100
    private_constant :ZOOMS

    # How many screen pixels one world pixel takes.
    attr_reader :zoom

    # Degrees that the camera is turned clockwise.
    attr_reader :angle

    # The [left, top, right, bottom] that the view stays inside, or nil.
    attr_reader :bounds

    def initialize
      @zoom = 1
      @angle = 0
      @bounds = nil
    end

    def zoom=(zoom)
      @zoom = apply_zoom(Internal::Expect.number(zoom, 'zoom', ZOOMS))
    end

    def angle=(angle)
      @angle = apply_angle(Internal::Expect.number(angle, 'angle'))
    end

    def bounds=(box)
      @bounds = apply_bounds(box && checked_box(box))
    end

    # Keeps +target+ in the middle, about +lag+ frames behind, until it vanishes. nil stops following.
    def follow(target, **options)
      Internal::Keywords.check(options, %i[lag offset dead_zone], 'Camera#follow')
      start_following(target, options.fetch(:lag, 0), options.fetch(:offset, [0, 0]),
                      options.fetch(:dead_zone, [0, 0]))
    end

    # Shakes the view by up to +strength+ screen pixels, dying away. A weaker shake never ends a stronger.
    def shake(strength = 8, **options)
      Internal::Keywords.check(options, %i[frames], 'Camera#shake')
      start_shaking(strength, options.fetch(:frames, 20))
    end

    # What the block draws on the window is seen through this camera.
    def view(**options, &)
      Internal::Keywords.check(options, %i[parallax], 'Camera#view')
      look_through(options.fetch(:parallax, 1), &)
    end

    private

    def checked_box(box)
      edges = Internal::Expect.kind(box, Array, 'bounds', '[left, top, right, bottom]')
                              .map { |edge| Internal::Expect.number(edge, 'bounds') }
      return edges.freeze if edges.size == 4 && edges[0] < edges[2] && edges[1] < edges[3]

      raise ArgumentError, "bounds must be [left, top, right, bottom], not #{Internal.show(box)}"
    end
  end
end
