kagari_module(hlsl)
