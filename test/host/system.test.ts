import { describe, expect, test } from 'vitest'
import { readKfdTopology } from '../../src/backends/kfd-topology.js'
import { windowsAdapters, windowsDriverVersion } from '../../src/backends/windows-adapters.js'
import { linuxDistribution } from '../../src/host/doctor/distribution.js'
import { type DeviceFile, type LinuxFacts, readLinuxFacts } from '../../src/host/doctor/linux-facts.js'
import { linuxChecks } from '../../src/host/doctor/system-checks.js'
import { physicalGpus } from '../../src/host/gpus/physical-gpus.js'
import { familyOf, linuxGpus, windowsGpus } from '../../src/host/gpus/system-gpus.js'
import { scratch } from './fake-runner.js'

const NAVI = { target: 'gfx1030', chipId: 0x73bf, pciAddress: '0000:03:00.0', renderMinor: 128 }

function pciDevice(address: string, vendor: string, kind: string, device: string, driver?: string) {
  const files = {
    vendor,
    class: kind,
    device,
    revision: '0xc1',
    uevent: driver ? `DRIVER=${driver}\nPCI_CLASS=30000` : '',
  }
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`sys/bus/pci/devices/${address}/${name}`, `${text}\n`]),
  )
}

test.each([
  ['AMD Radeon RX 5700 XT', 'RDNA1'],
  ['AMD Radeon RX 6700 XT', 'RDNA2'],
  ['AMD Radeon(TM) 680M', 'RDNA2'],
  ['AMD Radeon PRO W7900', 'RDNA3 '],
  ['AMD Radeon 780M Graphics', 'RDNA3 '],
  ['AMD Radeon(TM) 8060S Graphics', 'RDNA3.5'],
  ['AMD Radeon RX 9070 XT', 'RDNA4'],
  ['Radeon RX Vega', 'Vega'],
  ['Radeon RX 580 Series', 'Polaris'],
])('%s is of the family %s', (name, family) => expect(familyOf(name)).toContain(family))

test.each(['AMD Radeon(TM) Graphics', 'AMD Radeon HD 7970', 'AMD FirePro W7100', 'Radeon RX Vega M GH Graphics'])(
  '%s gives no family',
  (name) => expect(familyOf(name)).toBeUndefined(),
)

describe('on Linux', () => {
  test('GPUs are named by chip and revision, with or without a driver', () => {
    const root = scratch({
      'usr/share/libdrm/amdgpu.ids':
        '73BF,\tC0,\tAMD Radeon RX 6900 XT\n73BF,\tC1,\tAMD Radeon RX 6800 XT\n731F,\tC1,\tAMD Radeon RX 5700 XT\n',
      ...pciDevice('0000:01:00.0', '0x10de', '0x030000', '0x2204', 'nvidia'),
      ...pciDevice('0000:02:00.0', '0x1002', '0x030000', '0x731f', 'vfio-pci'),
      ...pciDevice('0000:03:00.0', '0x1002', '0x030000', '0x73bf', 'amdgpu'),
      ...pciDevice('0000:03:00.1', '0x1002', '0x040300', '0xab28', 'snd_hda_intel'),
      ...pciDevice('0000:04:00.0', '0x1002', '0x038000', '0x7550'),
    })
    expect(linuxGpus([NAVI], root)).toMatchObject([
      { name: 'AMD Radeon RX 6800 XT', target: 'gfx1030' },
      { name: 'AMD Radeon RX 5700 XT', family: 'RDNA1 (gfx101x)', driver: 'vfio-pci' },
      { name: 'AMD GPU 1002:7550', driver: undefined },
    ])
  })

  test.each([
    ['ID=debian', 'apt install libhsa-runtime64-1', 'firmware-amd-graphics'],
    ['ID=linuxmint\nID_LIKE="ubuntu debian"', 'apt install libhsa-runtime64-1', 'linux-firmware'],
    ['ID=bazzite\nID_LIKE="fedora"', 'dnf install rocm-runtime', 'amd-gpu-firmware'],
    ['ID="rocky"\nID_LIKE="rhel centos fedora"', 'EPEL', 'linux-firmware'],
    ['ID=steamos\nID_LIKE=arch', 'pacman -S hsa-rocr', 'linux-firmware'],
    ['ID="opensuse-tumbleweed"\nID_LIKE="opensuse suse"', 'zypper', 'kernel-firmware-amdgpu'],
    ['ID=nixos', 'ROCM_PATH', 'amdgpu firmware'],
    ['', 'ROCM_PATH', 'amdgpu firmware'],
  ])('the advice fits %j', (osRelease, hsa, firmware) => {
    expect(linuxDistribution(scratch({ 'etc/os-release': osRelease }))).toMatchObject({
      hsa: expect.stringContaining(hsa),
      firmware: expect.stringContaining(firmware),
    })
  })

  test('a container that was given /dev/kfd and not /dev/dri is told apart', () => {
    expect(readLinuxFacts([NAVI], scratch({ 'dev/kfd': '', '.dockerenv': '' }))).toMatchObject({
      environment: 'container',
      deviceFiles: [
        { file: '/dev/kfd', state: 'open' },
        { file: '/dev/dri/renderD128', state: 'missing' },
      ],
    })
  })

  const facts = (kfd: DeviceFile, environment: LinuxFacts['environment'] = 'native'): LinuxFacts => ({
    driverVersion: 'Linux 6.8.0',
    environment,
    account: 'runner',
    deviceFiles: [kfd],
  })
  const denied = (members?: string[]): DeviceFile => ({
    file: '/dev/kfd',
    state: 'denied',
    group: members && { name: 'video', members },
  })
  const missing: DeviceFile = { file: '/dev/kfd', state: 'missing' }
  const gpu = { name: 'AMD Radeon RX 6800 XT' }
  const bound = [{ ...gpu, target: 'gfx1030' }]

  test.each([
    ['no GPU', [], facts(missing), 'driver', '--runtime emulator'],
    ['WSL', [], facts(missing, 'wsl'), 'driver', 'on Windows itself'],
    ['no driver', [gpu], facts(missing), 'driver', 'firmware-amd-graphics'],
    ['another driver', [{ ...gpu, driver: 'vfio-pci' }], facts(missing), 'driver', 'unbind it from vfio-pci'],
    ['a GPU that KFD skipped', [{ ...gpu, driver: 'amdgpu' }], facts(missing), 'driver', 'dmesg'],
    ['a container', bound, facts(missing, 'container'), 'access', '--device /dev/kfd --device /dev/dri'],
    ['an account outside the group', bound, facts(denied(['other'])), 'access', 'sudo usermod -aG video runner'],
    ['a stale session', bound, facts(denied(['runner'])), 'access', 'after this session began'],
    ["a device of root's alone", bound, facts(denied()), 'access', '/etc/udev/rules.d/'],
  ])('%s is one failure, with its fix', (_, gpus, given, link, fix) => {
    const checks = linuxChecks(gpus, given, linuxDistribution(scratch({ 'etc/os-release': 'ID=debian' })))
    expect(checks.filter(({ status }) => status === 'failed')).toMatchObject([
      { link, fix: expect.stringContaining(fix) },
    ])
  })
})

describe('on Windows', () => {
  const VIDEO = 'System\\CurrentControlSet\\Control\\Video'
  const ADAPTERS: Record<string, Record<string, string>> = {
    '{AAAA-1}': {
      DriverDesc: 'AMD Radeon RX 6700 XT',
      DriverVersion: '32.0.12033.1030',
      MatchingDeviceId: 'PCI\\VEN_1002&DEV_73DF&REV_C1',
    },
    '{BBBB-2}': { DriverDesc: 'AMD Radeon RX 6700 XT', MatchingDeviceId: 'pci\\ven_1002&dev_73df' },
    '{CCCC-3}': { DriverDesc: 'AMD Radeon(TM) Graphics', MatchingDeviceId: 'PCI\\VEN_1002&DEV_164E' },
    '{DDDD-4}': { DriverDesc: 'Intel(R) UHD Graphics 770', MatchingDeviceId: 'PCI\\VEN_8086&DEV_4680' },
  }
  const CONNECTORS = [
    '{AAAA-1}\\0000',
    '{aaaa-1}\\0001',
    '{AAAA-1}\\0002',
    '{BBBB-2}\\0000',
    '{CCCC-3}\\0000',
    '{DDDD-4}\\0000',
    '{GONE-5}\\0000',
  ]

  function query(key: string) {
    const values = key.endsWith('DEVICEMAP\\VIDEO')
      ? [
          ...CONNECTORS.map((connector, at) => [`\\Device\\Video${at}`, `\\Registry\\Machine\\${VIDEO}\\${connector}`]),
          ['\\Device\\Video9', '\\REGISTRY\\Machine\\System\\CurrentControlSet\\Services\\BasicDisplay'],
        ]
      : Object.entries(ADAPTERS[key.split('\\').at(-2)!] ?? {})
    const lines = values.map(([name, value]) => `    ${name}    REG_SZ    ${value}`)
    return ['', key, '    MaxObjectNumber    REG_DWORD    0x9', ...lines, ''].join('\r\n')
  }

  test('connectors fold into their adapter, and two adapters of one model stay two', async () => {
    expect(windowsGpus(windowsAdapters(query))).toEqual([
      { name: 'AMD Radeon RX 6700 XT', family: 'RDNA2 (gfx103x)', chipId: 0x73df, driver: '32.0.12033.1030' },
      { name: 'AMD Radeon RX 6700 XT', family: 'RDNA2 (gfx103x)', chipId: 0x73df },
      { name: 'AMD Radeon(TM) Graphics', chipId: 0x164e },
    ])
  })

  test("a report's driver version is that of the GPU's own adapter, or of all where HIP has another name for it", () => {
    const adapters = [
      { name: 'RX 6700 XT', driver: '32.0.1' },
      { name: 'Radeon Graphics', driver: '31.0.2' },
    ]
    const versions = [
      windowsDriverVersion(adapters, 'Radeon Graphics'),
      windowsDriverVersion(adapters.slice(0, 1), 'another name'),
      windowsDriverVersion(adapters, 'another name'),
    ]
    expect(versions).toEqual(['31.0.2', '32.0.1', null])
  })

  test.each([
    ['AMD Radeon RX 6700 XT', [['hip'], [], []]],
    ['Another name for it', [['hip']]],
  ])('a GPU that HIP calls %j is not listed twice', async (name, runtimes) => {
    const device = {
      name,
      target: 'gfx1031',
      chipId: null,
      runtimeVersion: '6',
      driverVersion: '6',
      targetOverride: null,
    }
    const views = [
      { runtime: 'hip' as const, gpus: [{ index: 0, device, pciAddress: '0000:03:00.0', integrated: false }] },
    ]
    expect(physicalGpus(views, windowsGpus(windowsAdapters(query))).map((gpu) => gpu.runtimes)).toEqual(runtimes)
  })
})

test("a container's GPU is found behind one that it was not given", () => {
  // Reading a folder fails for every account, as reading the withheld GPU's files does in a container.
  const nodes = scratch({
    '0/properties': 'cpu_cores_count 8',
    '1/gpu_id/refused': '',
    '1/properties/refused': '',
    '2/properties': 'gfx_target_version 110000\ndevice_id 29772\nlocation_id 768\ndrm_render_minor 129',
  })
  expect(readKfdTopology(nodes)).toEqual([
    { target: 'gfx1100', chipId: 29772, pciAddress: '0000:03:00.0', renderMinor: 129 },
  ])
})
