# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/view'

module Kagari
  # Chooses what part of the world is on screen. Every Scene has one.
  class Camera
    ZOOMS = 0.01..100
    private_constant :ZOOMS

    # How many screen pixels one world pixel takes.
    attr_reader :zoom

    # The [left, top, right, bottom] that the view stays inside, or nil.
    attr_reader :bounds

    def initialize
      @x = @y = @target = @bounds = nil
      @zoom = 1
      @offset = Vec[0, 0]
      @lag = @shake_strength = @shake_left = @shake_frames = @age = 0
    end

    # The point of the world that is in the middle of the screen.
    def x = confine(@x || (DXRuby::Window.width / 2.0), 0, DXRuby::Window.width)
    def y = confine(@y || (DXRuby::Window.height / 2.0), 1, DXRuby::Window.height)

    def x=(x)
      @x = Internal::Expect.number(x, 'x')
    end

    def y=(y)
      @y = Internal::Expect.number(y, 'y')
    end

    def zoom=(zoom)
      @zoom = Internal::Expect.number(zoom, 'zoom', ZOOMS)
    end

    def bounds=(box)
      @bounds = box && checked_box(box)
    end

    # Keeps +target+ in the middle, about +lag+ frames behind, until it vanishes. nil stops following.
    def follow(target, **options)
      Internal::Keywords.check(options, %i[lag offset], 'Camera#follow')
      @lag = Internal::Expect.number(options.fetch(:lag, 0), 'lag', 0..)
      @offset = Vec.at(options.fetch(:offset, [0, 0]))
      goal = target && (Vec.at(target) + @offset)
      self.x, self.y = goal.x, goal.y if goal && @age.zero?
      @target = target
      self
    end

    # Shakes the view by up to +strength+ screen pixels, dying away. A weaker shake never ends a stronger.
    def shake(strength = 8, **options)
      Internal::Keywords.check(options, %i[frames], 'Camera#shake')
      frames = Internal::Expect.number(options.fetch(:frames, 20), 'frames', 1..)
      return self if Internal::Expect.number(strength, 'strength', 0..) < tremor

      @shake_strength = strength
      @shake_left = @shake_frames = frames
      self
    end

    # Each takes x and y, or anything that +at:+ takes, and returns a Vec. Neither feels a shake.
    def to_world(x, y = nil) = (Vec.at(y ? [x, y] : x) / zoom) + corner
    def to_screen(x, y = nil) = (Vec.at(y ? [x, y] : x) - corner) * zoom

    # Where the mouse is in the world.
    def mouse = to_world(Internal::View.mouse)

    def update
      @age += 1
      @shake_left -= 1 if @shake_left > 0
      @target = nil if @target.respond_to?(:vanished?) && @target.vanished?
      chase(Vec.at(@target) + @offset) if @target
      self
    end

    # What the block draws on the window is seen through this camera.
    def view(&)
      # Two waves that never fall into step look random, and take nothing from the game's `rand`.
      jolt = Vec[Kagari.sin(@age * 137), Kagari.cos(@age * 101)] * tremor
      # On whole screen pixels, images stay sharp.
      origin = (corner * zoom) + jolt
      Internal::View.with([origin.x.round.fdiv(zoom), origin.y.round.fdiv(zoom), zoom.to_f], &)
    end

    private

    def corner = Vec[x, y] - (Vec[DXRuby::Window.width, DXRuby::Window.height] / (2.0 * zoom))
    def tremor = @shake_left > 0 ? @shake_strength * @shake_left.fdiv(@shake_frames) : 0

    def chase(goal)
      self.x, self.y = Vec[x, y].lerp(goal, 1.0 / (@lag + 1)).to_a
    end

    def confine(middle, axis, screen_size)
      box = bounds or return middle
      half = screen_size / (2.0 * zoom)
      low, high = box.fetch(axis) + half, box.fetch(axis + 2) - half
      low < high ? middle.clamp(low, high) : (low + high) / 2
    end

    def checked_box(box)
      edges = Internal::Expect.kind(box, Array, 'bounds', '[left, top, right, bottom]')
                              .map { |edge| Internal::Expect.number(edge, 'bounds') }
      return edges.freeze if edges.size == 4 && edges[0] < edges[2] && edges[1] < edges[3]

      raise ArgumentError, "bounds must be [left, top, right, bottom], not #{Internal.show(box)}"
    end
  end
end
