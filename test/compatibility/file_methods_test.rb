# frozen_string_literal: true

require_relative '../support/game_folder'

# Ruby's own methods name the file that they would on Windows.
class FileMethodsTest < Minitest::Test
  include GameFolder

  SPELLINGS = ['data/save.dat', 'DATA\\Save.dat', '.\\data.\\SAVE.DAT ', 'none/../data/save.dat'].freeze

  def setup
    needs_twins
    write('Data/Save.dat', 'old')
  end

  def test_every_question_has_the_answer_that_the_exact_name_gets
    names = (FileTest.singleton_methods - %i[identical? exists?])
    calls = names.product([File, FileTest]) + %i[read binread readlines].product([File, IO]) +
            %i[ctime ftype mtime realdirpath realpath stat lstat].product([File])
    paths = [*SPELLINGS, Pathname('data/save.dat'), "#{@folder.upcase}/data/save.dat"]
    calls.product(paths) do |(name, owner), path|
      assert_equal [owner.send(name, 'Data/Save.dat')], [owner.send(name, path)], "#{owner}.#{name} #{path}"
    end
  end

  def test_every_way_to_open
    SPELLINGS.each do |path|
      texts = [File.open(path, &:read), File.new(path).read, Kernel.open(path, &:read),
               Kernel.open(path).read, IO.new(IO.sysopen(path)).read, File.foreach(path).first,
               Pathname(path).read, File.open(File::NULL) { _1.reopen(path).read }]

      assert_equal ['old'], texts.uniq
      assert_equal [3, 3], [File::Stat.new(path).size, test('s', path)]
      assert File.identical?(path, 'data/SAVE.dat')
    end
  end

  def test_every_way_to_write_reaches_the_one_file
    write('new', 'new')
    [->(path) { File.write(path, 'new') }, ->(path) { File.binwrite(path, 'new') },
     ->(path) { File.open(path, 'w') { _1 << 'new' } }, ->(path) { Pathname(path).write('new') },
     ->(path) { File.open(path, File::WRONLY | File::CREAT) { _1 << 'new' } },
     ->(path) { IO.copy_stream('NEW', path) }, ->(path) { FileUtils.cp('NEW', path) },
     ->(path) { File.write('draft', 'new').then { File.rename('DRAFT', path) } }]
      .product(SPELLINGS) do |save, path|
      write('Data/Save.dat', 'old')
      save.call(path)

      assert_equal({ 'Data/Save.dat' => 'new', 'new' => 'new' }, disk)
    end
  end

  def test_changing_and_deleting
    File.chmod(0o600, 'data/save.dat')
    File.utime(0, 0, 'data/save.dat')

    assert_equal([0o600, 0], File.stat('Data/Save.dat').then { [_1.mode & 0o777, _1.mtime.to_i] })
    assert_raises(Errno::EEXIST) { Dir.mkdir('DATA') }
    assert_raises(Errno::EEXIST) { File.open('data/save.dat', 'wx') { nil } }
    File.truncate('data/save.dat', 1)

    assert_equal({ 'Data/Save.dat' => 'o' }, disk)
    File.delete('data\\save.dat')

    assert Dir.empty?('data')
    Dir.rmdir('data')

    assert_empty Dir.children('.')
  end

  def test_new_files_and_folders_go_in_the_folder_that_is_there
    FileUtils.mkdir_p('data\\Slots\\One')
    File.write('DATA/slots/one/New.txt.', 'n')
    FileUtils.cp('data\\save.dat', 'data\\slots')
    Dir.chdir('data\\SLOTS') { FileUtils.touch('log') }

    assert_equal %w[Data/Save.dat Data/Slots/One/New.txt Data/Slots/log Data/Slots/save.dat], disk.keys.sort
    assert_raises(Errno::ENOENT) { File.write('none\\new.txt', '') }
  end

  def test_renaming_may_change_only_the_case
    File.rename('data/save.dat', 'data\\SAVE.DAT')
    File.rename('Data', 'data')

    assert_equal({ 'data/SAVE.DAT' => 'old' }, disk)
  end

  def test_links
    File.link('data/save.dat', 'data/Hard')
    File.symlink('SAVE.DAT', 'data/Soft')

    assert_equal %w[old old Save.dat],
                 [File.read('data/hard'), File.read('data/soft'), File.readlink('data/soft')]
    assert_equal "#{@folder}/Data/Save.dat", File.realpath('soft', 'DATA')
  end

  def test_a_copy_onto_itself_is_refused
    [[:cp, 'data\\save.dat', 'Data/Save.dat'], [:cp, 'Data/Save.dat', 'data'], [:cp_r, 'Data/.', 'data'],
     [:mv, 'data/save.dat', 'DATA/SAVE.DAT']].each do |name, from, to|
      assert_raises(ArgumentError) { FileUtils.send(name, from, to) }
      assert_equal({ 'Data/Save.dat' => 'old' }, disk)
    end
    assert_raises(ArgumentError) { IO.copy_stream('Data/Save.dat', 'data/save.dat') }
    assert_equal({ 'Data/Save.dat' => 'old' }, disk)
  end

  def test_a_compressed_save
    output = game(<<~RUBY)
      require 'zlib'
      Zlib::GzipWriter.open('data/save.dat') { _1 << 'new' }
      p Zlib::GzipReader.open('DATA/SAVE.DAT', &:read), Dir.children('Data')
    RUBY

    assert_equal %("new"\n["Save.dat"]\n), output
  end

  def test_backslashes_separate_names
    path = 'data\\Slots\\one.dat'

    assert_equal ['one.dat', 'data/Slots', "#{@folder}/data/Slots/one.dat", 'data/Slots/one.dat'],
                 [File.basename(path), File.dirname(path), File.expand_path(path),
                  path.gsub(File::ALT_SEPARATOR, File::SEPARATOR)]
    assert_equal '表.txt', File.basename('ソ\\表.txt'.encode('cp932')).encode('UTF-8')
  end

  def test_an_exact_match_wins_and_nothing_is_changed_on_a_guess_between_two
    write('Data/SAVE.dat', 'other')
    write('odd\\name.', 'odd')

    assert_equal(%w[old other odd], ['Data/Save.dat', 'Data/SAVE.dat', 'odd\\name.'].map { File.read(_1) })
    assert_path_exists 'data/save.dat'
    [-> { File.write('data/save.dat', '') }, -> { File.delete('data/save.dat') }].each do |change|
      assert_match(%r{Data/SAVE\.dat or Data/Save\.dat}, assert_raises(Errno::ENOENT, &change).message)
    end
  end

  def test_changes_by_another_process_are_seen_at_once
    20.times do |i|
      refute_path_exists "data/slot#{i}"
      earlier = i.zero? ? 'data/save.dat' : "data/slot#{i - 1}"
      Process.wait(fork { File.rename(earlier, "Data/SLOT#{i}").then { exit! } })

      assert_equal [true, false], [File.exist?("data/slot#{i}"), File.exist?("data/slot#{i - 1}")]
    end
  end

  def test_paths_elsewhere_are_left_alone
    write('../GAME/Keep.TMP', "a\r\n")
    [@outside, '..'].each do |parent|
      refute_path_exists "#{parent}/GAME/keep.tmp"
      assert_empty Dir.glob("#{parent}/GAME/*.tmp")
      assert_equal "a\r\n", File.read("#{parent}/GAME/Keep.TMP")
      assert_equal 'a\\b', File.basename("#{parent}/GAME/a\\b")
    end
    File.write("#{@folder}/Keep.TMP", 'mine')

    assert_equal "a\r\n", File.read('../GAME/Keep.TMP')
  end

  def test_the_main_scripts_folder_counts_from_anywhere
    source = 'Dir.chdir("data"); p File.read("../save.txt"), File.read("#{__dir__}/SAVE.txt")' # rubocop:disable Lint/InterpolationCheck
    write('Save.txt', 'a')

    assert_equal %("a"\n"a"\n), game("Dir.chdir(__dir__); #{source}", chdir: '/')
  end

  def test_rubys_own_errors_stay_and_point_at_the_game
    error = assert_raises(Errno::ENOENT) { File.read('./none.txt') }

    assert_match(%r{ - \./none\.txt\z}, error.message)
    assert_equal __FILE__, error.backtrace_locations.first.path
    assert_raises(TypeError) { File.exist?(nil) }
    assert_raises(ArgumentError) { File.read("a\0") }
    assert_raises(ArgumentError) { File.rename('data') }
    assert_raises(Encoding::CompatibilityError) { File.exist?('a'.encode('UTF-16LE')) }
  end

  def test_a_game_may_wrap_a_method_by_an_alias
    output = game(<<~RUBY)
      class << File
        alias plain_exist? exist?
        def exist?(path) = plain_exist?(path).to_s
      end
      p File.exist?('data')
    RUBY

    assert_equal %("true"\n), output
  end

  def test_the_rule_holds_in_a_ractor
    write('Map.txt', "a\r\nb\r\n")
    output = game(<<~RUBY)
      Warning[:experimental] = false
      ractor = Ractor.new do
        File.write('MAP.TXT', 'c', mode: 'a')
        [File.read('map.txt'), File.open('map.txt', &:gets), Dir['*.TXT'], Dir.children('data'), File.file?('x')]
      end
      p ractor.respond_to?(:take) ? ractor.take : ractor.value
    RUBY

    assert_equal ["a\nb\nc", "a\n", ['Map.txt'], ['Save.dat'], false].inspect, output.chomp
  end
end
