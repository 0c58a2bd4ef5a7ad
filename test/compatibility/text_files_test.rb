# frozen_string_literal: true

require_relative '../support/game_folder'
require 'stringio'

# Text is read as Japanese Windows read it.
class TextFilesTest < Minitest::Test
  include GameFolder

  TEXT = "one\ntwo\rstill\n\n\nthree\n"
  ROLL = "制作,山田\n表示,鈴木\n"

  def setup = write('Map.txt', TEXT.gsub("\n", "\r\n"))

  def test_every_way_to_read_text_drops_the_returns
    texts = [File.read('map.txt'), File.readlines('map.txt').join, File.foreach('map.txt').to_a.join,
             Pathname('map.txt').each_line.to_a.join, File.read('map.txt', encoding: 'cp932:UTF-8')]
    readers = [:read, :readlines, :to_a, ->(file) { file.each_char.to_a }, ->(file) { file.gets(nil) },
               ->(file) { Array.new(TEXT.size) { file.getc } }, ->(file) { Array.new(5) { file.readline } },
               ->(file) { file.each_line(4).to_a }]
    readers.product(%w[r r+ a+ r:cp932]) do |reader, mode|
      texts << Array(File.open('map.txt', mode) { reader.to_proc.call(_1.tap(&:rewind)) }).join
    end

    # On Windows, Ruby itself also changes a lone return when it converts the encoding.
    assert_equal [TEXT, *(TEXT.tr("\r", "\n") if WINDOWS)], texts.uniq
    assert_equal "one\n", Kernel.open('map.txt', &:gets)
  end

  def test_separators_that_span_lines
    write('talk.txt', "a\r\nb\r\n\r\n\r\nc\r\n")
    ['', "\n\n"].each do |separator|
      expected = StringIO.new("a\nb\n\n\nc\n").readlines(separator).map(&:strip)

      assert_equal expected, File.readlines('talk.txt', separator).map(&:strip)
      assert_equal expected, File.open('talk.txt') { |file| Array.new(2) { file.gets(separator).strip } }
    end
  end

  def test_bytes_stay_as_they_are
    bytes = TEXT.gsub("\n", "\r\n")
    FileUtils.cp('map.txt', 'copy')

    assert_equal [bytes],
                 [File.binread('map.txt'), File.read('map.txt', mode: 'rb'), File.read('map.txt', 99),
                  File.open('map.txt', 'rb', &:read), File.open('map.txt') { _1.binmode.read },
                  File.open('map.txt') { _1.read(99) }, disk['copy']].uniq
  end

  def test_positions_are_those_of_the_file
    File.open('map.txt', 'r+') do |file|
      assert_equal ["one\n", 5, 'tw'], [file.gets, file.pos, file.read(2)]
      file.write('!')
    end

    assert_match(/\Aone\r\ntw!\r/, disk['Map.txt'])
  end

  def test_a_save_that_is_not_text_comes_back_whole
    scores = [0x0A0D, "a\r\n"]
    File.write('save', Marshal.dump(scores))

    assert_equal scores, Marshal.load(File.read('save')) # rubocop:disable Security/MarshalLoad
  end

  # rubocop:disable Style/SpecialGlobalVars
  def test_the_last_line_read_is_the_callers
    lines = []
    File.foreach('map.txt') { lines << $_ }
    File.open('map.txt') do |file|
      lines << $_ if file.gets
      lines << $_ if file.readline
    end

    assert_equal TEXT.lines + TEXT.lines.first(2), lines
  end
  # rubocop:enable Style/SpecialGlobalVars

  def test_the_data_after_a_script
    assert_equal %("a\\nb\\n"\n), game("p DATA.read\r\n__END__\r\na\r\nb\r\n")
  end

  def test_a_script_that_declares_shift_jis_reads_its_files_so_and_another_does_not
    write('roll.txt', ROLL.gsub("\n", "\r\n").encode('cp932'))
    write('絵/表.png')
    write('other.rb', "puts File.read('roll.txt').encoding")
    ['# coding: Shift_JIS', "#!ruby\n# -*- coding: windows-31j -*-", '# encoding: cp932'].each do |comment|
      output = game(<<~RUBY.encode('cp932'))
        #{comment}
        require 'pathname'
        texts = [File.read('roll.txt'), open('roll.txt', &:to_a).join, File.readlines('roll.txt').join,
                 File.foreach('roll.txt').to_a.join, Pathname('roll.txt').read]
        puts texts.map(&:encoding).uniq, texts.uniq.map { _1.encode('UTF-8') }
        puts File.read('roll.txt', encoding: 'EUC-JP').encoding, Dir['絵/*'] == ['絵/表.png']
        puts Dir.children('.').last.encode('UTF-8')
        require_relative 'other'
      RUBY

      assert_equal "Windows-31J\n#{ROLL}EUC-JP\ntrue\n絵\nUTF-8\n", output
    end
  end

  def test_the_encoding_flag_and_the_error_that_names_it
    write('roll.txt', ROLL.encode('cp932'))

    assert_match(/invalid byte sequence.*\nkagari: .*`kagari run -E cp932`/,
                 game("puts File.read('roll.txt').split(',')[0].encode('UTF-8')"))
    assert_equal 1, run_ruby(KAGARI, 'run', 'main.rb').first.scan('-E cp932').size
    assert_equal '制作', run_ruby(KAGARI, 'run', '-E', 'cp932', 'main.rb').first.force_encoding('UTF-8').chomp
  end

  def test_the_encoding_flag_wins_over_the_script
    game("# coding: cp932\nputs File.read('map.txt').encoding")

    assert_equal "UTF-8\n", run_ruby(KAGARI, 'run', 'main.rb', '-Eutf-8').first
    %w[klingon utf-16le].each do |name|
      assert_match(/\Akagari: -E must name .*#{name}"\n\z/,
                   run_ruby(KAGARI, 'run', 'main.rb', '-E', name).first)
    end
  end

  def test_japanese_files_can_be_read_where_no_locale_is_set
    write('遊び/台本.txt', 'あ,い')
    write('遊び/表.rb', 'puts 1')
    source = "require_relative '表'\nputs File.read('遊び/台本.TXT').split(',').last"

    assert_equal "1\nい\n", game(source, name: '遊び/main.rb', env: { 'LC_ALL' => 'C' })
  end
end
