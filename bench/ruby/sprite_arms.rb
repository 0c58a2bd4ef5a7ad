# frozen_string_literal: true

# Jointed arms as DXRuby programs write them: a Sprite for each link, which places itself from its parent.
class SpriteLink < Sprite
  attr_reader :end_x, :end_y, :heading

  # The parent of a first link is anything with an end and a heading.
  def initialize(parent, length, turn, spin, image)
    super(0, 0, image)
    self.center_x = image.width
    @parent = parent
    @length = length
    @turn = turn
    @spin = spin
  end

  def update
    @turn += @spin
    self.angle = @heading = @parent.heading + @turn
    radians = @heading * Math::PI / 180.0
    @end_x = @parent.end_x + (@length * Math.cos(radians))
    @end_y = @parent.end_y + (@length * Math.sin(radians))
    self.x = @end_x - image.width
    self.y = @end_y - (image.height / 2)
  end
end
