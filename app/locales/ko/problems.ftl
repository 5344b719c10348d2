## Values that are refused


refused-not-a-number = 숫자여야 합니다.
refused-not-a-flag = true 또는 false여야 합니다.
refused-not-text = 문자열이어야 합니다.
refused-not-a-record = 객체여야 합니다.
refused-not-a-list = 목록이어야 합니다.
refused-out-of-range = { $value }: 범위를 벗어났습니다. { $min } ~ { $max } 사이여야 합니다.
refused-not-whole = { $value }: 정수여야 합니다.
refused-not-a-choice = 다음 중 하나여야 합니다: { $names }.
refused-too-long = { $most }자를 넘을 수 없습니다.
refused-too-many-rows = 목록에는 { $most }개까지만 넣을 수 있습니다.
refused-no-such-place = 더 이상 존재하지 않는 항목입니다.
refused-too-many-ticks = 한 런이 { $ticks }틱이 되어 한도인 { $most }틱을 넘습니다. 런을 줄이거나 틱을 늘리세요.
refused-shorter-than-tick = 한 틱({ $tick }) 이상이어야 합니다.
refused-adjustment-too-large = 조정 폭과 보간 계수의 곱이 100%보다 작아야 합니다.
refused-no-keys = 커브에는 키가 하나 이상 있어야 합니다.
refused-keys-out-of-order = 키는 앞 키보다 뒤에 있어야 합니다.
refused-exponential-through-zero = 지수 구간은 양 끝 값이 0보다 커야 합니다.

## The list


findings = 진단
findings-none = 이 플레이어 기준으로는 눈에 띄는 문제가 없습니다. 조정하다 문제가 생기면 여기에 표시됩니다.
show-more = { $count }건 더 보기
replay-one = 해당 런 보기

## Problems


problem-window_reversed = 시작보다 먼저 끝나는 구간
    .detail = { $name }: 시작 { $opens }, 종료 { $closes }.
    .remedy = 이대로는 스폰되지 않습니다. 두 시각 중 하나를 옮기세요.
problem-enemy_missing = 이벤트의 적이 없음
    .detail = { $place }: ID가 ‘{ $name }’인 적이 없습니다.
    .remedy = 아무것도 스폰하지 않습니다. 다른 적을 고르거나 이벤트를 삭제하세요.
problem-id_repeated = 중복된 ID
    .detail = { $place }: ‘{ $name }’ ID를 앞 행에서 이미 쓰고 있습니다.
    .remedy = ID로는 첫 행만 찾습니다. 행마다 다른 ID를 주세요.
problem-limits_reversed = 하한이 상한보다 큼
    .detail = { $place }: 상한 { $max }, 하한 { $min }.
    .remedy = 지금은 상한이 적용됩니다. 둘 중 하나를 고치세요.
problem-no_players = 플레이어 모델이 없음
    .detail = 플레이어가 없으면 시뮬레이션할 수 없습니다.
    .remedy = 플레이어 탭에서 추가하세요.
problem-stalled = 시뮬레이션 중단
    .detail = 너무 많은 적이 계속 살아 있어 한 런이 작업 한도(5천만 적·틱)에 걸렸습니다. 이후 런은 돌리지 않았습니다.
    .remedy = 최대 동시 수를 낮추거나, 플레이어 DPS를 높이거나, 틱을 늘리세요.
problem-event_after_end = 런이 끝난 뒤의 이벤트
    .detail = { $place }: { $name } 스폰 시점이 오지 않습니다.
    .remedy = 런 안으로 옮기거나 런 길이를 늘리세요.
problem-repeat_without_every = 반복 주기가 없는 반복
    .detail = { $place } 값이 비어 있어 { $name } 이벤트가 한 번만 발동합니다.
    .remedy = 반복 주기를 넣거나 반복 종료와 반복 횟수를 비우세요.
problem-curve_below_zero = 0 아래로 내려가는 커브
    .detail = { $place }: { $x }에서 { $y }입니다.
    .remedy = 시뮬레이션은 0으로 취급합니다. 그 구간의 기울기를 줄이세요.
problem-unknown_field = Ballast가 쓰지 않는 필드
    .detail = ‘{ $name }’ { $place }
    .remedy = 저장할 때 그대로 보존됩니다. 오타라면 파일에서 고치세요.

## Findings


problem-income_too_low = 최대 대기 시간 안에 예산이 모이지 않음
    .detail = { $from } ~ { $to }. 가장 싼 적({ $name })의 비용은 { $cost }인데, { $income } 속도로는 { $idle } 안에 모을 수 없습니다. 구간 시작 기준 { $needed } 필요.
    .remedy = 예산 증가율이나 최대 대기 시간을 높이거나, 싼 적을 스폰 풀에 더 오래 두세요.
problem-enemy_over_target = 혼자서 목표 존재 점수를 넘는 적 { $count }종
    .detail = { $name }: 존재 점수 { $points }, 등장 시작({ $from }) 시점의 목표는 { $target }.
    .remedy = 한 마리만 나와도 목표를 넘습니다. 목표를 높이거나, 존재 점수를 낮추거나, 등장 시작을 늦추세요. ‘적 목록에 맞춰 둘 다 산출’을 누르면 지금 적에 맞는 목표와 예산 증가율을 함께 구합니다.
problem-empty_pool = 스폰 풀이 비는 구간
    .detail = { $from } ~ { $to } 동안 등장할 수 있는 적이 없습니다.
    .remedy = 등장 구간을 늘리거나 적을 추가하세요.
problem-no_overlap = 겹침 없이 교체되는 등장 구간
    .detail = { $to }에 한꺼번에 바뀝니다: { $before } → { $name }.
    .remedy = 구간을 겹치게 해서 서서히 바뀌도록 하세요.
problem-wave_out_of_line = 앞뒤와 동떨어진 웨이브
    .detail = { $from }의 { $name } 웨이브는 총 체력이 { $hp }인데, 인접한 웨이브는 { $left }, { $right }입니다.
    .remedy = 마릿수와 체력 배수를 확인하세요.
problem-target_too_high = 목표에 닿지 못함
    .detail = { $from } ~ { $to } 동안 예산 증가율이 상한인데도 존재 점수가 모자랍니다. { $time } 기준 { $presence }, 목표 { $target }.
    .remedy = 목표에서 예산 증가율을 산출하거나, 목표를 낮추거나, 적이 더 오래 버티게 하세요. ‘적 목록에 맞춰 둘 다 산출’을 누르면 지금 적에 맞는 목표와 예산 증가율을 함께 구합니다.
problem-target_too_low = 목표까지 내려오지 못함
    .detail = { $from } ~ { $to } 동안 예산 증가율이 하한인데도 존재 점수가 넘칩니다. { $time } 기준 { $presence }, 목표 { $target }.
    .remedy = 목표나 최대 대기 시간을 높이거나, 예산 증가율 또는 적의 존재 점수와 체력을 낮추세요. ‘적 목록에 맞춰 둘 다 산출’을 누르면 지금 적에 맞는 목표와 예산 증가율을 함께 구합니다.
problem-budget_piles_up = 쓰지 못한 예산이 쌓임
    .detail = { $from } ~ { $to } 동안 { $amount }까지 쌓입니다.
    .remedy = 스폰이 예산을 따라가지 못합니다. 체크 주기를 줄이거나, 무리나 비싼 적을 넣거나, 예산 증가율을 낮추세요.
problem-debt_grows = 빚이 계속 늘어남
    .detail = { $from } ~ { $to } 동안 강제 스폰으로 빚이 { $amount }까지 늘어납니다.
    .remedy = 빚이 있으면 가장 싼 적만 나옵니다. 예산 증가율이나 최대 대기 시간을 높이거나 비용을 낮추세요.
problem-cap_reached = 최대 동시 수에 도달
    .detail = { $from } ~ { $to } 동안 최대 { $share }의 런에서 적이 { $cap }마리에 이릅니다.
    .remedy = 그동안 스폰이 멈춥니다. 상한을 높이거나 적의 수 또는 체력을 줄이세요.
problem-never_affordable = 예산이 한 번도 미치지 못하는 적 { $count }종
    .detail = { $name }: 비용 { $cost }, { $from } ~ { $to } 동안 예산은 최대 { $richest }.
    .remedy = 비용을 낮추거나, 예산을 모을 수 있게 예산 증가율이나 최대 대기 시간을 높이세요.
problem-never_seen = 한 번도 나오지 않는 적 { $count }종
    .detail = { $name }: { $why ->
         [event] 이벤트가 한 번도 스폰하지 않습니다.
         [unused] 디렉터가 뽑지 않고 이벤트에도 없습니다.
         [outside] 등장 구간이 런 밖에 있습니다.
         [unreached] 등장할 때까지 살아남는 런이 없습니다.
        *[undrawn] { $from } ~ { $to } 동안 한 번도 뽑히지 않았습니다.
        }
    .remedy = 더 일찍 나오게 하거나, 가중치나 이벤트를 주거나, 삭제하세요.
problem-nobody_survives = 끝까지 살아남는 런이 거의 없음
    .detail = 대부분의 런이 { $from } ~ { $to } 사이에 끝나고, 사망의 절반은 { $time }까지 일어납니다.
    .remedy = 적의 공격력이나 체력을 낮추거나, 플레이어 모델의 DPS, 체력, 회피율이 실제 게임과 맞는지 확인하세요.
problem-deaths_cluster = 한 이벤트 직후에 사망이 몰림
    .detail = { $name } 등장 후 { $from } ~ { $to } 사이에 전체 런의 { $share }가 끝납니다.
    .remedy = 의도한 벽이 아니라면 약하게 하거나 그동안 디렉터를 멈추세요.
