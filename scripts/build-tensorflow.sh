#!/usr/bin/env bash
# Puts tfjs-node-gpu into .tensorflow/, compiled against conda-forge's CPU build of TensorFlow, with a
# Node 24 beside it. The tests of the `cuda` engine run on this, and so need no GPU.
set -euo pipefail
root="$PWD/.tensorflow"
package="$root/node_modules/@tensorflow/tfjs-node-gpu"
[ -e "$package/lib/napi-v8/tfjs_binding.node" ] && exit

micromamba create -y -q -p "$root/library" -c conda-forge 'libtensorflow=2.19.1=cpu*'
micromamba create -y -q -p "$root/node24" -c conda-forge nodejs=24
npm install --prefix "$root" --ignore-scripts @tensorflow/tfjs-node-gpu@4.22.0
mkdir -p "$package/lib/napi-v8" "$root/runtime"
# This TensorFlow needs a newer C++ library than Debian's Node loads. vitest.config.ts puts it first.
ln -sf "$root/library/lib/libstdc++.so.6" "$root/runtime/"
g++ -std=c++17 -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding \
  -I"$root/node24/include/node" -I"$root/library/include" "$package"/binding/*.cc \
  -L"$root/library/lib" -Wl,-rpath,"$root/library/lib" -ltensorflow -ltensorflow_framework \
  -o "$package/lib/napi-v8/tfjs_binding.node"
