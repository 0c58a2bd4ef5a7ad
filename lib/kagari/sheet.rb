# frozen_string_literal: true

require_relative 'internal/expect'

module Kagari
  # The pictures of a sprite sheet, and the animations that they make. See docs/maps.md.
  #
  #   HERO = Kagari::Sheet.load('hero.json')
  #   animate @hero, HERO, :run
  class Sheet
    Frame = Struct.new(:name, :image, :frames, :pivot)
    private_constant :Frame
    private_class_method :new

    # Reads the JSON of Aseprite or TexturePacker.
    def self.load(path) = new(path)

    def initialize(path)
      @frames = []
      read(path)
    end

    # A frame's Image, by its number or its name, which needs no ".png".
    def [](frame) = frame_for(frame).image

    # What a frame turns about, in its own pixels, or nil.
    def pivot(frame) = frame_for(frame).pivot

    # Those of a tag, in the order that they are shown; or all.
    def images(tag = nil) = clip(tag).first

    def tags = @tags.keys
    def inspect = "#<#{self.class} #{@frames&.size} frames>"

    private

    attr_reader :files

    def read(path)
      frames, tags, @files = contents_of(path)
      @frames = frames.map { |fields| Frame.new(*fields) }
      @by_name = @frames.to_h { |frame| [frame.name.sub(/\.[a-z]{3,}\z/i, ''), frame] }
                        .merge(@frames.to_h { |frame| [frame.name, frame] })
      @tags = tags.uniq(&:first).to_h { |name, order, loop| [name, [order, loop]] }
      @clips = {}
    end

    # The block is given each Image that the game may hold, and its new picture.
    def reload(path)
      before = @frames
      read(path)
      before.zip(@frames) { |old, newer| newer.image = old.image if newer && yield(old.image, newer.image) }
    end

    def name?(key) = key.is_a?(String) || key.is_a?(Symbol)

    def frame_for(key)
      return @by_name[key.to_s] || Internal::Keywords.choose(key, @by_name.keys, 'frame') if name?(key)

      @frames[Internal::Expect.kind(key, Integer, 'a frame', 'a number or a name')] ||
        raise(ArgumentError, "there is no frame #{key} among #{@frames.size}")
    end

    # The images, how long each shows, whether they loop, and their pivots.
    def clip(tag)
      Internal::Expect.kind(tag, String, 'a tag', 'a String or a Symbol') unless tag.nil? || name?(tag)
      @clips[tag] ||= begin
        order, loop = tag.nil? ? [@frames.each_index, true] : @tags.fetch(tag_named(tag))
        shown = order.map { |index| @frames.fetch(index) }
        [shown.map(&:image).freeze, shown.map(&:frames), loop, shown.map(&:pivot)]
      end
    end

    def tag_named(tag)
      name = tag.to_s
      return name if @tags.key?(name)

      tags.find { _1.casecmp?(name) } || Internal::Keywords.choose(name, tags, 'tag')
    end
  end
end
