# frozen_string_literal: true

require_relative 'helper'

class BadMapTest < Minitest::Test
  include MapHelper

  def assert_bad(message, file)
    assert_refused(/\A#{Regexp.escape(file)}: .*#{message}/, DXRubyError) { TileMap.load(file) }
  end

  def data(text, **attributes) = tmx(tag('layer', tag('data', text, **attributes), name: 'Ground'))
  def packed(bytes, compression) = data([bytes].pack('m'), encoding: 'base64', compression:)

  def test_missing_files_are_named
    assert_refused(/nothing.tmx: No such file/, DXRubyError) { TileMap.load(path('nothing.tmx')) }
    assert_bad(/gone.tsx: No such file/, tmx(sets: tag('tileset', firstgid: 1, source: 'gone.tsx')))
    assert_bad(/tileset "set": .*gone.png/, tmx(sets: tileset(source: 'gone.png')))
    assert_bad(/layer "Things": object 4: .*gone.tx/, tmx(objects(object(id: 4, template: 'gone.tx'))))
    assert_bad(/level.tmx: this is not a template/, tmx(objects(object(template: 'level.tmx'))))
  end

  def test_damaged_layers_are_named
    assert_bad(/layer "Ground": it has 3 cells where 2x2 need 4/, data('1,2,3', encoding: 'csv'))
    assert_bad(/it has 5 cells/, data('1,2,3,4,5', encoding: 'csv'))
    assert_bad(/"x" is not a tile's number/, data('1,x,3,4', encoding: 'csv'))
    assert_bad(/"" is not a tile's number/, data('1,,3,4', encoding: 'csv'))
    assert_bad(/no tileset has tile 9: it is not among those of "set"/, data('1,9,3,4', encoding: 'csv'))
    assert_bad(/not base64/, data('!', encoding: 'base64'))
    assert_bad(/damaged/, packed(Zlib.deflate("\0" * 16)[0..-3], 'zlib'))
    assert_bad(/zstd data is damaged/, packed('nonsense', 'zstd'))
    assert_bad(/opacity must be a number, but is "0,5"/, tmx(layer([[1, 1], [1, 1]], opacity: '0,5')))
  end

  def test_what_is_not_supported_is_named
    assert_bad(/the compression "lzma" is not supported/, packed('', 'lzma'))
    assert_bad(/the encoding "hex" is not supported/, data('', encoding: 'hex'))
    assert_bad(/the orientation "oblique" is not supported/, tmx(orientation: 'oblique'))
    assert_bad(/the blend mode "overlay" is not supported/, tmx(objects(mode: 'overlay')))
  end

  def test_other_files_are_told_apart
    assert_bad(/the file is empty/, write('a.tmx', "\n"))
    assert_bad(/line 2: this is not valid XML/, write('a.tmx', "<map>\n<layer></map>"))
    assert_bad(/line 3: this is not valid JSON/, write('a.tmj', "{\n\n]"))
    assert_bad(/this is a tileset/, write('a.tsx', tileset))
    assert_bad(/neither a map/, write('a.json', '[1]'))
  end

  def test_limits_refuse_before_the_memory_is_taken
    assert_bad(/from 1 to 67108864 cells, not 100000x100000/, tmx(size: [100_000] * 2))
    assert_bad(/unpacks to more than the limit of 16 bytes/, packed(Zlib.deflate("\0" * 10_000_000), 'zlib'))
    assert_bad(/nested only 64 deep/, tmx('<group>' * 100_000, '</group>' * 100_000))
    assert_bad(/nested only 64 deep/, write('a.tmj', '[' * 100_000))
    assert_bad(/only 1024 layers/, tmx('<group/>' * 1025))
    assert_bad(/all layers together/, tmx('<layer/>' * 5, size: [8192] * 2))
    far = [0, 60_000_000].map { tag('chunk', '1', x: _1, y: _1, width: 1, height: 1) }

    assert_bad(/from 1 to 67108864 cells/, tmx(tag('layer', tag('data', far, encoding: 'csv')), infinite: 1))
  end

  def test_a_class_may_not_contain_itself
    write('game.tiled-project',
          { propertyTypes: [{ name: 'A', members: [{ name: 'a', type: 'class', propertyType: 'A' }] }] })

    assert_bad(/the class "A" is a member of itself/, tmx(class: 'A'))
  end
end
