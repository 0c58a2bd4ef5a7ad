require 'kagari'

# Paints shaded, outlined shapes on an Image. A shape is a lambda from a point to its distance from the edge,
# negative inside. Points are Complex numbers, measured from the middle of the left edge.
class Painter
  LIGHT = Complex(-0.25, -0.45)

  def self.paint(name, width, height, &)
    image = Image.new(width, height)
    new(image).instance_exec(&)
    image.save("#{__dir__}/#{name}.png")
  end

  def initialize(image)
    @image = image
  end

  # Through circles, each [x, y, radius].
  def limb(*circles)
    discs = circles.map { |x, y, radius| [Complex(x.to_f, y), radius] }
    pairs = discs.zip(discs.drop(1) << discs.last)
    lambda do |point|
      pairs.map do |(from, thick), (to, thin)|
        share = from == to ? 0 : along(point, from, to)
        (point - from - ((to - from) * share)).abs - thick - ((thin - thick) * share)
      end.min
    end
  end

  def disc(x, y, radius) = limb([x, y, radius])

  def polygon(*corners, round: 1)
    edges = corners.map { |x, y| Complex(x.to_f, y) }.then { |all| all.zip(all.rotate) }
    lambda do |point|
      distance = edges.map { |from, to| (point - from - ((to - from) * along(point, from, to))).abs }.min
      inside = edges.sum { |from, to| ((to - point) * (from - point).conj).arg }.abs > 1
      (inside ? -distance : distance) - round
    end
  end

  # The shape and its reflection across the middle row.
  def pair(shape) = ->(point) { shape[Complex(point.real, point.imag.abs)] }

  # The shape, turned about the middle of the picture.
  def turned(degrees, shape)
    middle = @image.width / 2.0
    turn = Complex(Kagari.cos(degrees), -Kagari.sin(degrees))
    ->(point) { shape[((point - middle) * turn) + middle] }
  end

  # Lays down a solid whose edge is rounded over +bevel+ pixels.
  def part(color, shape, bevel: 5, gloss: 0.5, outline: 1.2)
    each_point do |point|
      distance = shape[point]
      next if distance > 0.5

      slope = Complex(shape[point + 0.5] - shape[point - 0.5], shape[point + 0.5i] - shape[point - 0.5i])
      lit = shade(color, slope * (1 + (distance / bevel)).clamp(0, 1), gloss)
      [mix(color.map { |each| each * 0.18 }, lit, 0.5 - distance - outline), 0.5 - distance]
    end
  end

  # Lays down flat colour that fades out over +blur+ pixels.
  def wash(color, shape, blur: 1, opacity: 1)
    each_point { |point| [color, (0.5 - (shape[point] / blur)).clamp(0, 1) * opacity] }
  end

  # Fills the picture with colours that pass evenly from top to bottom.
  def sky(*colors)
    @image.height.times do |y|
      index, share = (y * (colors.size - 1.0) / @image.height).divmod(1)
      @image.line(0, y, @image.width, y, mix(colors[index], colors[index + 1], share).map(&:round))
    end
  end

  private

  def along(point, from, to) = ((point - from) / (to - from)).real.clamp(0, 1)
  def mix(from, to, share) = from.zip(to).map { |first, last| first + ((last - first) * share.clamp(0, 1)) }

  def shade(color, tilt, gloss)
    facing = (Math.sqrt([1 - tilt.abs2, 0].max) * 0.85) + (tilt * LIGHT.conj).real
    shine = (1 - ((tilt - LIGHT).abs2 * 9)).clamp(0, 1)**2
    mix(color.map { |each| each * (0.4 + (0.7 * facing.clamp(0, 1))) }, [255, 255, 255], shine * gloss)
  end

  # The block gives the colour and opacity to lay over each pixel, or nil.
  def each_point
    [*0...@image.width].product([*0...@image.height]) do |x, y|
      color, opacity = yield Complex(x + 0.5, y + 0.5 - (@image.height / 2.0))
      @image[x, y] = over(@image[x, y], color, [opacity, 1].min) if color && opacity > 0
    end
  end

  def over(pixel, color, opacity)
    alpha = opacity + (pixel[0] / 255.0 * (1 - opacity))
    [alpha * 255, *mix(pixel.drop(1), color, opacity / alpha)].map { |each| each.round.clamp(0, 255) }
  end
end
