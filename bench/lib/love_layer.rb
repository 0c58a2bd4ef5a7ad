# frozen_string_literal: true

require_relative 'bench'
require_relative 'file_value'

module Bench
  # One layer of an effect, as near as LÖVE's ParticleSystem comes to it. What that lacks is never made up for
  # at its cost: it is spared turbulence, a stretch or tumble is baked into its image at the mean, and where
  # particles differ in size or colour, emitters take turns among variants.
  class LoveLayer
    VARIANTS = 35
    # LÖVE's curves have at most eight keys, evenly spaced.
    TIMES = Array.new(8) { _1 / 7.0 }.freeze
    DEFAULTS = { 'angle' => '0..360', 'speed' => 1, 'size' => 8, 'scale' => 1, 'aspect' => 1, 'alpha' => 255,
                 'color' => '#ffffff', 'image' => 'dot', 'blend' => 'alpha' }.freeze

    def self.of(effect)
      effect.save(path = Bench.scratch('effect.json'))
      whole = JSON.parse(File.read(path))
      whole.fetch('layers', [whole]).map { new(_1) }
    end

    def initialize(parameters)
      @parameters = DEFAULTS.merge(parameters)
      # A heading that counts from the way out is any heading.
      @parameters['angle'] = '0..360' if parameters['outward']
    end

    def longest_life = ends('life').last.ceil

    # For love/presets.
    def variants
      image = Bench.scratch("layer#{object_id}.png").tap { picture.save(_1) }
      area, x, y = shape
      room = (mean('count') + (mean('rate') * longest_life) + 2).ceil
      Array.new(VARIANTS) do |index|
        { image:, x:, y: y - mean('distance'), room:, count: mean('count'), blend: @parameters['blend'],
          settings: { setEmissionArea: area, **motion, **look(index) } }
      end
    end

    private

    def value(name, time, share) = FileValue.at(@parameters.fetch(name, 0), time, share)
    def ends(name) = [0, 1].map { value(name, 0, _1) }
    def mean(name) = value(name, 0, 0.5)
    def radians(name) = ends(name).map { Kagari.to_radians(_1) }

    def width_at(time, share, scale_share = share)
      value('size', time, share) * value('scale', time, scale_share)
    end

    def widest = @widest ||= TIMES.map { width_at(_1, 1) }.max.ceil

    def shape
      case @parameters.fetch('shape', {}).transform_keys(&:to_sym)
      in { circle: } then [['ellipse', circle, circle], 0, 0]
      in { rectangle: [width, height] } then [['uniform', width / 2.0, height / 2.0], 0, 0]
      in { line: [left, y, right, _] } then [['uniform', (right - left) / 2.0, 0], (left + right) / 2.0, y]
      in { line: } then [['uniform', line / 2.0, 0], 0, 0]
      in {} then [['none', 0, 0], 0, 0]
      end
    end

    # The presets' attractors are straight above, and pull upward for about two thirds of a life.
    def pull = [mean('wind'), mean('gravity') - (@parameters.fetch('attractors', []).sum { _1['pull'] } / 3)]

    def motion
      least, most = radians('angle')
      { setParticleLifetime: ends('life'), setEmissionRate: [mean('rate')], setSpeed: ends('speed'),
        setDirection: [(least + most) / 2], setSpread: [most - least], setLinearAcceleration: pull * 2,
        setLinearDamping: ends('friction').map { _1 / (1 - _1) } }
    end

    # Sizes, colours and alphas take their shares in different orders, so that they do not go together.
    def look(index)
      size, scale, color, alpha = [1, 11, 13, 16].map { ((index * _1 % VARIANTS) + 0.5) / VARIANTS }
      colors = TIMES.flat_map { [*value('color', _1, color), value('alpha', _1, alpha)] }
      { setSizes: TIMES.map { width_at(_1, size, scale) / widest }, setColors: colors.map { _1 / 255.0 },
        setRotation: radians('rotation'), setSpin: radians('spin'), setSpinVariation: [1],
        setRelativeRotation: [@parameters['face'] || @parameters.key?('stretch')],
        setOffset: [picture.width - (widest / 2.0), picture.height / 2.0] }
    end

    # The mean length of a stretched particle, in its own widths.
    def elongation
      life = mean('life').round
      speed = (0...8).sum { |i| mean_speed(value('angle', 0, (i + 0.5) / 8), life) } / 8
      width = TIMES.sum { width_at(_1, 0.5) } / TIMES.size
      1 + (speed * mean('stretch') / width)
    end

    def mean_speed(degrees, life)
      velocity = Complex.polar(mean('speed'), Kagari.to_radians(degrees))
      Array.new(life) { (velocity = (velocity + Complex(*pull)) * (1 - mean('friction'))).abs }.sum / life
    end

    # The built-in image, as one particle draws it.
    def picture
      @picture ||= begin
        width = (widest * elongation).round
        height = (widest * mean('aspect') * (@parameters.key?('tumble') ? 2 / Math::PI : 1)).round
        world = Kagari::World.new
        effect = Kagari::Effect.new(image: @parameters['image'].to_sym, size: width, speed: 0,
                                    aspect: height.fdiv(width), snap: true, blend: :none)
        effect.burst(1, at: [width / 2.0, height / 2.0], world:)
        DXRuby::RenderTarget.new(width, height, [0, 255, 255, 255]).tap { world.draw(_1) }.to_image
      end
    end
  end
end
