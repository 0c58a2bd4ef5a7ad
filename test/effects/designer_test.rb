# frozen_string_literal: true

require 'zlib'
require_relative 'helper'

# Particle Designer's .plist and .pex.
class DesignerTest < Minitest::Test
  include EffectsHelper

  FIELDS = { maxParticles: 120, particleLifespan: 2, duration: -1, angle: 30, speed: 120, gravityx: 36,
             gravityy: -72, startParticleSize: 8, finishParticleSize: -1, startColorRed: 1,
             startColorAlpha: 1, finishColorRed: 1, finishColorAlpha: 1, blendFuncSource: 770,
             blendFuncDestination: 1 }.freeze

  def setup
    @folder = Dir.mktmpdir
    Image.new(4, 4, C_WHITE).save(File.join(@folder, 'dot.png'))
  end

  def teardown = FileUtils.remove_entry(@folder)
  def packed(bytes) = [Zlib.gzip(bytes)].pack('m')

  def plist(**changes)
    rows = { **FIELDS, textureFileName: 'dot.png', **changes }.map do |name, value|
      tag = value.is_a?(String) ? 'string' : 'real'
      "<key>#{name}</key><#{tag}>#{value}</#{tag}>\n"
    end
    %(<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0"><dict>\n#{rows.join}</dict></plist>\n)
  end

  def load_text(text, **options)
    File.binwrite(path = File.join(@folder, 'effect.plist'), text)
    Effect.load(path, **options)
  end

  def complaint(text) = refusal(DXRubyError) { load_text(text) }
  def one_after(frames, effect) = effect.burst(1, at: [0, 0], world:).step(frames).positions.first

  def test_gravity_mode_follows_the_closed_form_with_either_axis
    fall = 60 * 61 / 2 / 3600.0
    x, y = (120 * Kagari.cos(30)) + (36 * fall), (120 * Kagari.sin(30)) - (72 * fall)

    assert_near [x, -y], one_after(60, load_text(plist)), 0.01
    assert_near [x, y], one_after(60, load_text(plist, y_axis: :down)), 0.01
  end

  def test_radius_mode_follows_the_closed_form
    effect = load_text(plist(emitterType: 1.0, maxRadius: 100, minRadius: 20, rotatePerSecond: 90))

    assert_near [-60 * Kagari.cos(120), 60 * Kagari.sin(120)], one_after(60, effect), 0.01
  end

  def test_the_pool_sets_the_rate_and_the_duration_ends_it
    assert_equal 120, load_text(plist).emit(at: [0, 0], world:).step(500).count
    assert_equal 30, load_text(plist(duration: 0.5)).emit(at: [0, 0], world:).step(100).count
  end

  def test_a_lifespan_of_zero_is_one_burst_of_which_half_is_seen
    effect = load_text(plist(particleLifespan: 0, particleLifespanVariance: 1, duration: 0.01))
    emitter = effect.emit(at: [0, 0], world:)

    assert_equal [60, false, 0..60], [emitter.count, emitter.emitting?, effect[:life]]
  end

  def test_a_file_reads_the_same_however_it_was_saved
    texts = ["\uFEFF#{plist}", plist.gsub("\n", "\r\n"), plist.lines.drop(1).join,
             plist.gsub(/(?<=<key>)\w+/, &:upcase), "\uFEFF#{plist}".encode('UTF-16LE'),
             plist.gsub('<real>', "<real>\n "),
             plist(textureFileName: 'gone.png', textureImageData: packed(File.binread("#{@folder}/dot.png")))]

    texts.each { |text| assert_equal load_text(plist), load_text(text) }
  end

  def test_what_cannot_be_reproduced_is_reported
    effect = nil
    _, said = capture_io { effect = load_text(plist(wobble: 1, blendFuncSource: 776, yCoordFlipped: -1)) }

    assert_equal 3, effect.warnings.size
    %w[wobble 776 yCoordFlipped].each { assert_includes said, _1 }
  end

  def test_a_bad_value_or_texture_says_so
    assert_match(/effect.plist:7: speed must be a number, not "1,5"/, complaint(plist(speed: '1,5')))
    assert_match(/:3: maxParticles must be from 0/, complaint(plist(maxParticles: 1e12)))
    assert_match(/texture is missing.*gone.png/, complaint(plist(textureFileName: 'gone.png')))
    { 'AAAA' => 'gzip', packed('text') => 'damaged', packed('x' * 99)[0, 20] => 'cut short',
      packed("\0" * (33 << 20)) => 'limit' }.each do |data, cause|
      assert_includes complaint(plist(textureFileName: '', textureImageData: data)), cause
    end
  end

  def test_a_texture_whose_folder_is_gone_is_found_beside_the_file
    ['Images/dot.png', 'C:\\art\\DOT.PNG', '/Users/someone/dot.png', '../gone/dot.png'].each do |name|
      assert_equal load_text(plist), load_text(plist(textureFileName: name))
    end
    assert_includes complaint(plist(textureFileName: 'Images/other.png')), 'Images/other.png'
  end

  def test_a_texture_in_its_own_folder_comes_first
    Dir.mkdir(File.join(@folder, 'art'))
    Image.new(6, 6, C_RED).save(File.join(@folder, 'art/dot.png'))

    assert_equal 6, load_text(plist(textureFileName: 'art/dot.png'))[:image].width
  end

  def test_another_image_can_stand_in_for_the_texture
    assert_equal load_text(plist),
                 load_text(plist(textureFileName: 'gone.png'), image: Image.new(4, 4, C_WHITE))
  end

  def test_other_files_are_refused
    { plist[0, 200] => 'not valid XML', '<svg/>' => 'expected <plist>', 'bplist00' => 'binary', '' => 'empty',
      'hello' => 'not an effect file', '<plist><dict/></plist>' => 'no maxParticles' }.each do |text, cause|
      assert_includes complaint(text), cause
    end
  end

  def samples = Dir[File.join(shared_file('effects'), '*.{plist,pex}')].tap { assert_equal 14, _1.size }

  def test_real_files_load_quietly_and_survive_saving
    samples.each do |path|
      effect = Effect.load(path)

      assert_empty effect.warnings, path
      assert_equal effect, Effect.load(effect.save("#{@folder}/copy.json") && "#{@folder}/copy.json")
    end
  end

  def test_real_files_move_as_their_fields_say
    samples.each do |path|
      text = without_variance(File.read(path))

      assert_near reference_position(text, 10), one_after(10, load_text(text, image: Image.new(1, 1))), 0.02
    end
  end

  # With a life of one second, since some have none but for its variance.
  def without_variance(text)
    text.gsub(%r{(Variance[xy]?</key>\s*<\w+>)[^<]+}, '\10')
        .gsub(/<\w+Variance [^>]*>/) { _1.gsub(/"[^"]*"/, '"0"') }
        .sub(%r{(particleLifespan</key>\s*<\w+>)[^<]+}, '\11')
        .sub(/(particleLifeSpan\s+value=")[^"]+/, '\11')
  end

  def field(text, name, axis = nil)
    in_plist = %r{<key>#{name}#{axis}</key>\s*<\w+>([^<]+)}
    in_pex = /<#{name}\s[^>]*?#{axis || 'value'}="([^"]+)/
    (text[in_plist, 1] || text[in_pex, 1]).to_f
  end

  # The format's own rules, in its own units and axes.
  def reference_position(text, frames)
    turn = ->(degrees) { Complex.polar(1, Kagari.to_radians(degrees)) }
    time = frames / 60.0
    place = if field(text, 'emitterType') == 1
              radius = (field(text, 'maxRadius') * (1 - time)) + (field(text, 'minRadius') * time)
              -radius * turn.call(field(text, 'angle') + (field(text, 'rotatePerSecond') * time))
            else
              fly(text, field(text, 'speed') * turn.call(field(text, 'angle')), frames)
            end
    text.include?('<plist') || text.include?('yCoordFlipped') ? place.conjugate.rect : place.rect
  end

  def fly(text, velocity, frames)
    gravity = Complex(field(text, 'gravity', 'x'), field(text, 'gravity', 'y'))
    central = Complex(field(text, 'radialAcceleration'), field(text, 'tangentialAcceleration'))
    frames.times.reduce(0i) do |place, _|
      velocity += (gravity + (place.zero? ? 0 : central * place / place.abs)) / 60
      place + (velocity / 60)
    end
  end
end
