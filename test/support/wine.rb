# frozen_string_literal: true

require 'fiddle'

# What a test can do only under Wine, such as use a program of the Linux machine.
module Wine
  def self.running? = !function('ntdll', 'wine_get_version', [], Fiddle::TYPE_VOIDP).nil?

  def self.unix_path(path)
    convert = function('kernel32', 'wine_get_unix_file_name', [Fiddle::TYPE_VOIDP], Fiddle::TYPE_VOIDP)
    convert.call("#{path}\0".encode('UTF-16LE')).to_s
  end

  # Waits for it, and returns whether it succeeded.
  def self.run(*words)
    spawn = function('ntdll', '__wine_unix_spawnvp', [Fiddle::TYPE_VOIDP, Fiddle::TYPE_INT], Fiddle::TYPE_INT)
    strings = words.map { "#{_1}\0" }
    spawn.call([*strings, nil].pack('p*'), 1).zero?
  end

  # Programs that start within the block find this value in the user's registry.
  def self.with_setting(key, name, value)
    setting = ["HKCU\\#{key}", '/f', '/v', name]
    type = value.is_a?(Integer) ? 'REG_DWORD' : 'REG_SZ'
    system('reg', 'add', *setting, '/t', type, '/d', value.to_s, out: File::NULL, exception: true)
    yield
  ensure
    system('reg', 'delete', *setting, out: File::NULL)
  end

  def self.function(library, name, *signature)
    Fiddle::Function.new(Fiddle.dlopen(library)[name], *signature)
  rescue Fiddle::DLError
    nil
  end
end
