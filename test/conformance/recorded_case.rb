# frozen_string_literal: true

require 'json'

# A snippet of Ruby, and what it gave on the real DXRuby.
class RecordedCase
  FOLDER = File.join(__dir__, 'cases')

  def self.all
    Dir.glob('*.json', base: FOLDER).flat_map do |name|
      JSON.load_file(File.join(FOLDER, name)).map { |fields| new(fields) }
    end
  end

  def initialize(fields)
    @fields = fields
  end

  def id = @fields.fetch('id')

  # Runs the snippet in this process. Returns why it failed, or nil.
  def failure
    value = Object.new.instance_eval(@fields.fetch('ruby'), id)
  rescue StandardError, ScriptError => e
    "raised #{e.class}: #{e.message}" unless e.class.name == @fields['raises'] # rubocop:disable Style/ClassEqualityComparison
  else
    return "should raise #{@fields['raises']}" if @fields['raises']

    mismatch(@fields.fetch('expect'), JSON.parse(JSON.generate(value, allow_nan: true), allow_nan: true))
  end

  private

  def mismatch(expected, actual)
    all = pairs(expected, actual)
    return "should be #{brief(expected)}, is #{brief(actual)}" unless all

    bad = all.reject { |_, wanted, found| close?(wanted, found) }
    return if bad.size <= all.size * @fields.fetch('max_mismatch', 0)

    where, wanted, found = bad.first
    "#{bad.size} of #{all.size} differ; value#{where} should be #{brief(wanted)}, is #{brief(found)}"
  end

  def close?(wanted, found)
    [wanted, found].all?(Numeric) ? (wanted - found).abs <= @fields.fetch('tolerance', 0) : wanted == found
  end

  # The elements of two values as [where, expected, actual], or nil if their shapes differ.
  def pairs(expected, actual, where = '')
    return [[where, expected, actual]] if [expected, actual].none?(Enumerable)
    return unless keys(expected) == keys(actual)

    parts = keys(expected).map { |key| pairs(expected[key], actual[key], "#{where}[#{key}]") }
    parts.flatten(1) if parts.all?
  end

  def keys(value)
    case value
    when Hash then value.keys.sort
    when Array then 0...value.size
    end
  end

  def brief(value) = value.inspect[0, 80] + (value.is_a?(Array) ? " (size #{value.size})" : '')
end
