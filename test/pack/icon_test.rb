# frozen_string_literal: true

require_relative '../support/packing'

# NAME.exe, read back as Windows reads it.
class PackIconTest < Minitest::Test
  include PackingHelper

  def picture(name, width, height, color) = Image.new(width, height, color).save(path("my_game/#{name}"))

  # By type, then number.
  def resources
    pack! '--windows', *@flags
    file = File.binread(packed('my_game.exe', system: 'windows'))
    address, start = file.unpack('x12Vx4V', offset: 64 + 24 + 240)

    assert_equal address, file.unpack1('V', offset: 64 + 152)
    read_table(file[start..], 0, address).transform_values do |items|
      items.transform_values do
        _1.values.first
      end
    end
  end

  def read_table(section, offset, address)
    rows = section.unpack("V#{2 * section.unpack1('v', offset: offset + 14)}", offset: offset + 16)
    rows.each_slice(2).to_h.transform_values do |target|
      next read_table(section, target & 0x7FFF_FFFF, address) if target[31] == 1

      section.unpack('V2', offset: target).then { |start, size| section[start - address, size] }
    end
  end

  def icons
    found = resources
    group = found[14][1]
    Array.new(group.unpack1('v', offset: 4)) do |index|
      size, number = group.unpack('x8Vv', offset: 6 + (14 * index))

      assert_equal size, found[3][number].size
      Image.load_from_file_in_memory(found[3][number])
    end
  end

  def test_it_has_an_icon_and_a_utf8_manifest_by_default
    assert_equal [16, 24, 32, 48, 256], icons.map(&:width)
    assert_match(/>UTF-8<.activeCodePage>/, resources[24][1])
  end

  def test_a_picture_is_centred_in_each_size
    picture 'Icon.png', 600, 300, [255, 0, 0]

    icons.each do |icon|
      assert_equal [[0, 0, 0, 0], [255, 255, 0, 0], [255, 255, 0, 0]],
                   [icon[0, 0], icon[0, icon.height / 2], icon[icon.width - 1, icon.height / 2]]
    end
  end

  def test_the_window_s_icon_wins_and_the_flag_wins_over_that
    { 'icon.png' => [255, 0, 0], 'face.bmp' => [0, 255, 0], 'box.png' => [0, 0, 255] }
      .each { |name, color| picture name, 8, 8, color }
    files 'main.rb' => "Window.load_icon('./Face.bmp')"

    assert_equal [255, 0, 255, 0], icons.first[8, 8]
    @flags = %w[--icon box.png]

    assert_equal [255, 0, 0, 255], icons.first[8, 8]
  end

  def test_an_ico_file_is_taken_as_it_is_unless_it_is_damaged
    ico = [0, 1, 1, 16, 16, 0, 0, 1, 32, 5, 22, 'pixel'].pack('v3C4v2V2a*')
    files 'icon.ico' => ico

    assert_equal({ 1 => 'pixel' }, resources[3])
    [5, 12, ico.size - 1].each do |length|
      files 'icon.ico' => ico[0, length]
      assert_not_packed(/icon.ico: it is damaged/) { pack '--windows' }
    end
  end
end
