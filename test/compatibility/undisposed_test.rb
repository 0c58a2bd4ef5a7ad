# frozen_string_literal: true

require_relative '../audio/listening'

# Many games make their fonts and sounds anew on every frame, and dispose of none.
class UndisposedTest < Minitest::Test
  include Listening

  PEAK_ON_LINUX = "def megabytes = File.read('/proc/self/status')[/VmHWM:\\s*(\\d+)/, 1].to_i / 1024"
  PEAK_ON_WINDOWS = <<~'RUBY'
    require 'fiddle'
    def megabytes
      address = Fiddle.dlopen('kernel32')['K32GetProcessMemoryInfo']
      types = [Fiddle::TYPE_INTPTR_T, Fiddle::TYPE_VOIDP, Fiddle::TYPE_INT]
      Fiddle::Function.new(address, types, Fiddle::TYPE_INT).call(-1, counters = "\0" * 72, 72)
      (counters.unpack1('x8Q') >> 20).nonzero? or abort 'Windows did not tell the peak of memory'
    end
  RUBY

  # Megabytes of resident memory gained in 600 turns of `work`. Each would keep a megabyte, given the chance.
  def growth(work, *arguments)
    skip 'needs /proc' unless WINDOWS || File.exist?('/proc/self/status')
    skip 'AddressSanitizer holds on to freed memory' if ENV.key?('KAGARI_SANITIZED')
    output, = run_ruby('-rdxruby', '-e', <<~RUBY, *arguments)
      #{WINDOWS ? PEAK_ON_WINDOWS : PEAK_ON_LINUX}
      bytes = ARGV.map { File.binread(_1) }
      target = RenderTarget.new(64, 64)
      Font.default
      before = megabytes
      600.times { |i| #{work} }
      print megabytes - before
    RUBY
    Integer(output)
  end

  def test_fonts_of_ever_new_sizes
    assert_operator growth('target.draw_font(0, 0, "口", Font.new(400 + i)).update'), :<, 200
  end

  def test_images_among_changing_text
    work = 'target.draw(0, 0, Image.new(640, 480, C_RED)).draw_font(0, 0, i.to_s * 4, Font.new(32)).update'

    assert_operator growth(work), :<, 200
  end

  def test_sounds_from_a_file
    assert_operator growth('Sound.new(ARGV[0]).play', file('a.wav', level(12))), :<, 200
  end

  def test_sounds_from_memory
    assert_operator growth('Sound.load_from_memory(bytes[0], TYPE_WAV)', file('a.wav', level(12))), :<, 200
  end
end
