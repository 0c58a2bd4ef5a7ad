# frozen_string_literal: true

require_relative 'chain_keywords'
require_relative 'expect'
require_relative 'spread'

module Kagari
  module Internal
    # Works out each link from the keywords of Chain.new.
    class ChainLinks
      USUAL_COUNT = 8

      def initialize(options)
        @options = options
        links = options.fetch(:links) { implied_count }
        @count = checked_count(links.is_a?(Array) ? links.size : links)
        @own = links.is_a?(Array) ? links.map { |link| own_keywords(link) } : []
      end

      # [length or nil, angle, stiffness, nil or [min, max], image, scale] for each link.
      def rows
        column(:length).zip(overlay(angles, :angle), column(:stiffness).map { |each| each || 0 },
                            overlay(limits, :limit).map { |limit| bounds(limit) },
                            column(:image), column(:scale))
      end

      # Those of +names+ that were given: as they were, or as a list if a link has a value of its own.
      def values_of(names)
        @options.slice(*names).merge((names & @own.flat_map(&:keys)).to_h { |name| [name, column(name)] })
      end

      private

      def column(name) = overlay(Spread.over(@count, @options[name], name), name)

      def implied_count
        @options.values_at(:length, :angles, :image).find { |value| value.is_a?(Array) }&.size || USUAL_COUNT
      end

      def checked_count(count)
        Expect.kind(count, Integer, 'links', 'a count or an Array')
        return count if count.between?(1, Chain::MAX_LINKS)

        raise ArgumentError, "links must be from 1 to #{Chain::MAX_LINKS}, not #{count}"
      end

      def own_keywords(link) = link.is_a?(Hash) ? ChainKeywords.check(link, :link) : { length: link }

      def overlay(values, name)
        @own.empty? ? values : @own.zip(values).map { |link, value| link.fetch(name, value) }
      end

      def angles
        return Spread.over(@count, @options[:angles], :angles) if @options[:angles]

        [@options[:angle] || 0, *Spread.over(@count - 1, @options[:bend] || 0, :bend)]
      end

      # An Array of limits may start with the root's.
      def limits
        limit = @options[:limit]
        check_order(limit) if limit.is_a?(Range)
        whole = limit.is_a?(Array) && limit.size == @count
        all = whole ? limit : [nil, *Spread.over(@count - 1, limit, :limit)]
        [@options[:root_limit] || all.first, *all.drop(1)]
      end

      # The core checks each joint, but a single link has none that +limit+ binds.
      def check_order(limit)
        return unless (limit.begin <=> limit.end) == 1

        raise ArgumentError, "limit #{limit} is reversed: the lower angle comes first"
      end

      def bounds(limit)
        return if limit.nil?
        return [limit.begin || -180, limit.end || 180] if limit.is_a?(Range)

        raise TypeError, "a limit must be a Range of degrees, such as -30..30, not #{Internal.show(limit)}"
      end
    end
  end
end
